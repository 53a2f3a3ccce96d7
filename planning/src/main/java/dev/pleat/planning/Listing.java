package dev.pleat.planning;

import dev.pleat.behaviour.Structure;
import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.diagnostic.Place;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.model.planning.Requirement;
import dev.pleat.model.planning.Traceability;
import dev.pleat.planning.Assessment.Cause;
import dev.pleat.planning.Assessment.Goal;
import dev.pleat.planning.Assessment.Status;
import dev.pleat.planning.goals.FiredTransitions;
import dev.pleat.planning.goals.Goals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The goals as a user is told them. A requirement is one, however many transitions and schemas name
 * it, and the goals that check those transitions are listed after the requirements.
 */
final class Listing {
  /**
   * It is covered if there are some goals, and all are.
   *
   * @param checks the effects and mutants of a requirement's transitions. Those that a test can
   *     surely cover are among its goals.
   */
  record Entry(Optional<Requirement> requirement, List<Integer> goals, List<Integer> checks) {
    static Entry of(int goal) {
      return new Entry(Optional.empty(), List.of(goal), List.of());
    }
  }

  private static final Cause UNTRACED =
      new Cause(
          Status.UNTRACED,
          "no transition or schema names it, or in SysML satisfies or verifies it",
          "end a transition's label, or a schema, with @ and its id");

  private final Objective objective;
  private final Goals goals;
  private final Map<ExchangeGraph, FiredTransitions> fired = new HashMap<>();
  private @Nullable List<Structure.Transition> transitions;

  Listing(Objective objective) {
    this.objective = objective;
    goals = objective.goals();
  }

  static List<Entry> of(Objective objective) {
    if (objective.aim().coverage() != Coverage.REQUIREMENTS) {
      return IntStream.range(0, objective.goals().size()).mapToObj(Entry::of).toList();
    }
    Traceability traceability = objective.aim().traceability();
    List<Structure.Transition> transitions =
        objective.graph().specification().structure().transitions();
    Map<String, List<Integer>> byId = new HashMap<>();
    for (int goal = 0; goal < transitions.size(); goal++) {
      for (String id : transitions.get(goal).requirements()) {
        byId.computeIfAbsent(id, unused -> new ArrayList<>()).add(goal);
      }
    }
    traceability
        .bySchema()
        .forEach(
            (schema, ids) ->
                ids.forEach(
                    id ->
                        byId.computeIfAbsent(id, unused -> new ArrayList<>())
                            .add(objective.goalOfSchema(schema))));
    List<Entry> requirements =
        traceability.requirements().stream()
            .map(each -> entry(each, byId.getOrDefault(each.id(), List.of()), objective.goals()))
            .toList();
    return Stream.concat(
            requirements.stream(),
            requirements.stream()
                .flatMap(each -> each.checks.stream())
                .distinct()
                .sorted()
                .map(Entry::of))
        .toList();
  }

  private static Entry entry(Requirement requirement, List<Integer> marks, Goals goals) {
    List<Integer> checks =
        marks.stream().flatMap(mark -> goals.checksOf(mark).stream()).distinct().toList();
    return new Entry(
        Optional.of(requirement),
        Stream.concat(
                marks.stream(),
                checks.stream()
                    .filter(check -> goals.isReachable(check) && !goals.needsChance(check)))
            .toList(),
        checks);
  }

  List<Goal> goals(IntFunction<Cause> causes) {
    return of(objective).stream()
        .map(
            entry ->
                entry
                    .requirement
                    .map(each -> goal(each, entry.goals, causes))
                    .orElseGet(() -> goal(entry.goals.get(0), causes)))
        .toList();
  }

  private Goal goal(int goal, IntFunction<Cause> causes) {
    return new Goal(goals.kind(goal), goals.text(goal), causes.apply(goal), () -> placeOf(goal));
  }

  /** A requirement ends as the worst of its goals, and is told with that one. */
  private Goal goal(Requirement requirement, List<Integer> marks, IntFunction<Cause> causes) {
    Optional<Goal> worst =
        marks.stream()
            .map(mark -> goal(mark, causes))
            .max(
                Comparator.comparing((Goal mark) -> mark.status() == Status.UNREACHABLE)
                    .thenComparing(Goal::status));
    Optional<Goal> missing = worst.filter(mark -> mark.status() != Status.COVERED);
    return new Goal(
        Assessment.REQUIREMENT,
        requirement.id()
            + (requirement.text().isEmpty() ? "" : " \"" + requirement.text() + "\"")
            + missing
                .map(
                    mark ->
                        (mark.kind().endsWith("mutant") ? ", at the mutant: " : ", at ")
                            + mark.text())
                .orElse(""),
        worst.map(Goal::cause).orElse(UNTRACED),
        () ->
            missing.flatMap(mark -> mark.place().get()).or(() -> Optional.of(requirement.place())));
  }

  /**
   * Its own; or that of a transition which its witness takes first, by preference one that names
   * the input.
   */
  private synchronized Optional<Place> placeOf(int goal) {
    if (goals.place(goal).isPresent() || !(goals.evidence(goal) instanceof Goals.Witness witness)) {
      return goals.place(goal);
    }
    if (transitions == null) {
      transitions = objective.graph().specification().structure().transitions();
    }
    Move first = witness.moves().get(0);
    try {
      List<Structure.Firings.Successor> steps =
          fired
              .computeIfAbsent(witness.region().graph(), FiredTransitions::new)
              .along(witness.region().pathThrough(List.of(first)));
      return steps.get(steps.size() - 1).possible().stream()
          .mapToObj(transitions::get)
          .filter(each -> !each.label().isEmpty())
          .min(Comparator.comparing(each -> !each.label().contains(first.exchange().operation())))
          .map(Structure.Transition::place);
    } catch (UnfoldingStopped limit) {
      return Optional.empty();
    }
  }
}
