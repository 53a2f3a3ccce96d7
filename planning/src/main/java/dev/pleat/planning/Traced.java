package dev.pleat.planning;

import dev.pleat.behaviour.Structure;
import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.model.planning.Requirement;
import dev.pleat.model.planning.Traceability;
import dev.pleat.planning.explore.Aftermath;
import dev.pleat.planning.goals.FiredTransitions;
import dev.pleat.suite.Outcome.TestCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** A requirement, with the transitions and schemas that name it. */
public record Traced(Requirement requirement, List<Mark> marks) {
  /** A transition or a schema, and where tests exercise it if they go as written. */
  public record Mark(String text, boolean isSchema, List<Use> uses) {}

  /**
   * The steps of a test, from one index to before another.
   *
   * @param showsAt whether a later step may be the first to show their change of state
   */
  public record Use(TestCase test, int from, int to, IntPredicate showsAt) {}

  /** Where some tests exercise each requirement. */
  static List<Traced> in(List<TestCase> tests, ExchangeGraph graph, Aim aim) {
    Traceability traceability = aim.traceability();
    if (traceability.requirements().isEmpty()) {
      return List.of();
    }
    List<Structure.Transition> transitions = graph.specification().structure().transitions();
    Map<String, List<Mark>> byId = new HashMap<>();
    Map<Integer, Mark> ofTransitions = new HashMap<>();
    for (int i = 0; i < transitions.size(); i++) {
      Mark mark =
          new Mark(
              transitions.get(i) + " (" + transitions.get(i).place().brief() + ")",
              false,
              new ArrayList<>());
      for (String id : transitions.get(i).requirements()) {
        ofTransitions.put(i, mark);
        byId.computeIfAbsent(id, unused -> new ArrayList<>()).add(mark);
      }
    }
    noteUses(tests, graph, ofTransitions);
    traceability
        .bySchema()
        .forEach(
            (schema, ids) -> {
              Mark mark =
                  new Mark(
                      "schema " + schema,
                      true,
                      tests.stream()
                          .filter(test -> test.schema().equals(schema))
                          .filter(aim.fitsItsSchema())
                          .map(test -> new Use(test, 0, test.steps().size(), step -> false))
                          .toList());
              ids.forEach(id -> byId.computeIfAbsent(id, unused -> new ArrayList<>()).add(mark));
            });
    return traceability.requirements().stream()
        .map(each -> new Traced(each, byId.getOrDefault(each.id(), List.of())))
        .toList();
  }

  private static void noteUses(
      List<TestCase> tests, ExchangeGraph whole, Map<Integer, Mark> marks) {
    ExchangeGraph graph = whole.fresh();
    FiredTransitions fired = new FiredTransitions(graph);
    Aftermath aftermath = new Aftermath(whole.fresh());
    for (TestCase test : marks.isEmpty() ? List.<TestCase>of() : tests) {
      ExchangeGraph next = graph.freshIfLarge();
      fired = next.equals(graph) ? fired : new FiredTransitions(next);
      graph = next;
      try {
        List<Move> path = graph.follow(test);
        noteUses(test, path, fired.along(path), marks, aftermath);
      } catch (UnfoldingStopped limit) {
        // The goals say that this test could not be followed, and it vouches for nothing.
      }
    }
  }

  /** A transition that is taken unseen is used from where it may have been, until that is sure. */
  private static void noteUses(
      TestCase test,
      List<Move> path,
      List<Structure.Firings.Successor> fired,
      Map<Integer, Mark> marks,
      Aftermath aftermath) {
    Map<Integer, Integer> possibleSince = new HashMap<>();
    int steps = 0;
    for (int i = 0; i < path.size(); i++) {
      int exchange = i;
      int from = steps;
      steps += path.get(i).exchange().steps();
      fired.get(i).possible().stream().forEach(transition -> possibleSince.put(transition, from));
      for (int transition : fired.get(i).sure().stream().toArray()) {
        Use use =
            new Use(
                test,
                possibleSince.getOrDefault(transition, from),
                steps,
                step -> aftermath.mayShowFirstAt(test, exchange, step));
        Optional.ofNullable(marks.get(transition)).ifPresent(mark -> mark.uses.add(use));
      }
    }
  }
}
