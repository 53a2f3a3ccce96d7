package dev.pleat.csp;

import static dev.pleat.csp.TransitionSystem.TAU;
import static dev.pleat.csp.TransitionSystem.TICK;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The traces, stable failures and divergences of a system, straight from their definitions. */
final class Observations<S> {
  record Step<S>(String event, S target) {}

  private final Function<S, List<Step<S>>> source;
  private final Map<S, List<Step<S>>> steps = new HashMap<>();
  private final Map<String, String> byTrace = new TreeMap<>();

  private Observations(Function<S, List<Step<S>>> source) {
    this.source = source;
  }

  /** For each trace up to the depth, its minimal acceptances and whether it may diverge. */
  static <S> Map<String, String> of(S initial, Function<S, List<Step<S>>> source, int depth) {
    Observations<S> observations = new Observations<>(source);
    observations.visit("", Set.of(initial), depth);
    return observations.byTrace;
  }

  static Map<String, String> of(Semantics semantics, String process, int depth) {
    TransitionSystem system = semantics.process(Scripts.text(process));
    return of(
        system.initial(),
        state -> {
          List<Step<Integer>> steps = new ArrayList<>();
          system.transitions(
              state,
              (event, target) ->
                  steps.add(
                      new Step<>(
                          event == TAU ? "tau" : event == TICK ? "tick" : semantics.text(event),
                          target)));
          return steps;
        },
        depth);
  }

  private void visit(String trace, Set<S> seeds, int depth) {
    Set<S> states = closure(seeds);
    Set<Set<String>> stable =
        states.stream()
            .map(this::initials)
            .filter(s -> !s.contains("tau"))
            .collect(Collectors.toSet());
    List<String> minimal =
        stable.stream()
            .filter(a -> stable.stream().noneMatch(b -> a.containsAll(b) && !a.equals(b)))
            .map(Object::toString)
            .sorted()
            .toList();
    byTrace.put(trace, minimal + (diverges(states) ? " diverges" : ""));
    states.stream()
        .flatMap(state -> initials(state).stream())
        .filter(event -> depth > 0 && !event.equals("tau"))
        .distinct()
        .forEach(event -> visit((trace + " " + event).trim(), after(states, event), depth - 1));
  }

  private boolean diverges(Set<S> states) {
    Set<S> later = after(states, "tau");
    return !later.isEmpty() && (later.equals(states) || diverges(later));
  }

  private Set<S> closure(Set<S> seeds) {
    Set<S> found = new HashSet<>(seeds);
    for (Deque<S> due = new ArrayDeque<>(seeds); !due.isEmpty(); ) {
      after(Set.of(due.remove()), "tau").stream().filter(found::add).forEach(due::add);
    }
    return found;
  }

  private Set<S> after(Set<S> states, String event) {
    return states.stream()
        .flatMap(state -> steps.computeIfAbsent(state, source).stream())
        .filter(step -> step.event().equals(event))
        .map(Step::target)
        .collect(Collectors.toSet());
  }

  private Set<String> initials(S state) {
    return steps.computeIfAbsent(state, source).stream()
        .map(Step::event)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
