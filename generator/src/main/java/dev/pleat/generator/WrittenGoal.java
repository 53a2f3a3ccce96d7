package dev.pleat.generator;

import dev.pleat.csp.Normalised;
import dev.pleat.csp.Script;
import dev.pleat.csp.Semantics;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * A purpose in CSP as a goal: met where it offers accept, and refused where it offers refuse or
 * blocks.
 */
final class WrittenGoal implements Goal {
  private static final int MAX_EXPLORED = 100_000;

  // The lock, since a script's evaluator is shared.
  private final Script script;
  private final Semantics semantics;
  private final Normalised normal;
  private final String accept;
  private final String refuse;
  private final Map<String, OptionalInt> events = new HashMap<>();
  private final Map<Integer, String> marks = new HashMap<>();

  WrittenGoal(Script script, Semantics semantics, Normalised normal, String accept, String refuse) {
    this.script = script;
    this.semantics = semantics;
    this.normal = normal;
    this.accept = accept;
    this.refuse = refuse;
    normal.initial();
  }

  @Override
  public int next(int state, Label label) {
    synchronized (script) {
      OptionalInt event =
          events.computeIfAbsent(
              label.text(),
              unused -> semantics.findEvent(label.event().channel(), label.event().fields()));
      int next =
          event.isEmpty() || mark(state).equals(refuse)
              ? -1
              : normal.after(state, event.getAsInt());
      return next < 0 ? Leg.REFUSED : next;
    }
  }

  @Override
  public boolean isMet(int state) {
    return mark(state).equals(accept);
  }

  /** The mark that the state offers, or empty. */
  private String mark(int state) {
    synchronized (script) {
      return marks.computeIfAbsent(
          state,
          unused ->
              Arrays.stream(normal.events(state))
                  .mapToObj(semantics::channel)
                  .filter(channel -> channel.equals(accept) || channel.equals(refuse))
                  .findFirst()
                  .orElse(""));
    }
  }

  /** Why no scenario meets the purpose, once a search has found that none does. */
  String whyUnmet(SpecGraph graph, int maxStates) {
    if (neverAccepts()) {
      return "the purpose itself never reaches ACCEPT";
    }
    Set<Integer> reached = new LinkedHashSet<>();
    firstTrace(graph, maxStates, state -> reached.add(state) && isMet(state));
    int last = reached.stream().reduce(0, (earlier, later) -> later);
    return "no trace of the system leads it to ACCEPT; "
        + firstTrace(graph, maxStates, state -> mark(state).equals(refuse))
            .map(trace -> "the first that it refuses is " + trace)
            .orElseGet(
                () ->
                    "it gets furthest with "
                        + firstTrace(graph, maxStates, state -> state == last).orElseThrow());
  }

  private boolean neverAccepts() {
    synchronized (script) {
      int explored = 0;
      for (; explored < Math.min(normal.size(), MAX_EXPLORED) && !isMet(explored); explored++) {
        for (int event : normal.events(explored)) {
          normal.after(explored, event);
        }
      }
      return explored == normal.size();
    }
  }

  private Optional<String> firstTrace(SpecGraph graph, int maxStates, IntPredicate end) {
    Goal goal =
        new Goal() {
          @Override
          public int next(int state, Label label) {
            return WrittenGoal.this.next(state, label);
          }

          @Override
          public boolean isMet(int state) {
            return end.test(state);
          }
        };
    return new BreadthFirstSearch().find(graph, goal, new SearchBudget(maxStates))
            instanceof Finding.Scenario scenario
        ? Optional.of("<" + String.join(", ", Traces.events(graph, scenario.edges())) + ">")
        : Optional.empty();
  }
}
