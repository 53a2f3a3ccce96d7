package dev.pleat.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.model.Waypoint;
import dev.pleat.suite.Outcome;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class GuidedSearchTest {
  private static final List<String> EVENTS =
      List.of("a", "b", "x", "y", "t", "ask.o", "ask_return.o.true", "ask_return.o.false");
  private static final List<String> WAYPOINTS =
      List.of("a", "b", "x", "y", "ask.o", "true", "false");
  private static final String COUNTERS =
      """
      C(up, top, n) = n < 399 & up -> C(up, top, n + 1) [] n == 399 & top -> C(up, top, 0)
      SPEC = C(a, x, 0) ||| C(b, y, 0)
      """;

  @Property(seed = "1", tries = 150, shrinking = ShrinkingMode.OFF)
  void itFindsWhatAPlainSearchFinds(@ForAll long seed) {
    Random random = new Random(seed);
    Specification specification = Specs.of(network(random), random.nextBoolean());
    Workspace workspace = new Workspace(specification, 10_000);
    Parts parts = new Parts(specification, 1);
    assertThat(parts.size()).isEqualTo(3);
    Workspace.Legs legs =
        workspace.legs(Specs.avoiding(random.nextInt(4) == 0 ? List.of("b") : List.of()));
    for (int i = 0; i < 10; i++) {
      Leg[] purpose =
          Stream.generate(() -> legs.of(Specs.waypoint(any(WAYPOINTS, random))))
              .limit(1 + random.nextInt(6))
              .toArray(Leg[]::new);
      Finding plain =
          new BreadthFirstSearch().find(workspace.graph, purpose, new SearchBudget(10_000));
      Finding guided = new GuidedSearch(workspace.graph, parts, purpose, 10_000).find();
      if (plain instanceof Finding.Scenario) {
        assertThat(guided).usingRecursiveComparison().isEqualTo(plain);
      } else {
        assertThat(guided).isNull();
      }
    }
  }

  @Example
  void aLargeNetworkGivesATestWhereTheReferenceStops() {
    List<Waypoint> purpose = Specs.purpose("y", "x");
    assertThat(worker(Engine.REFINEMENT).derive(purpose)).isInstanceOf(Outcome.Undecided.class);
    assertThat(Specs.events(worker(Engine.SHARED).derive(purpose)))
        .isEqualTo(
            Stream.of(
                    Collections.nCopies(398, "a"),
                    Collections.nCopies(399, "b"),
                    List.of("y", "a", "x"))
                .flatMap(List::stream)
                .toList());
  }

  @Example
  void anUndecidedPurposeDoesNotSettleOneThatGuidanceMeets() {
    Generator.Worker worker = worker(Engine.SHARED);
    assertThat(worker.derive(Specs.purpose("y", "ask.o"))).isInstanceOf(Outcome.Undecided.class);
    assertThat(worker.derive(Specs.purpose("y", "x"))).isInstanceOf(Outcome.TestCase.class);
  }

  private static Generator.Worker worker(Engine engine) {
    return Generator.of(Specs.of(COUNTERS, false), engine, 5000)
        .worker("s", Specs.avoiding(List.of()));
  }

  /** Three components that may share events, synchronise on some, and hide one. */
  private static String network(Random random) {
    StringBuilder script = new StringBuilder();
    for (String name : List.of("P", "Q", "R")) {
      List<String> own = Stream.generate(() -> any(EVENTS, random)).limit(4).toList();
      for (int state = 0; state < 3; state++) {
        script.append(
            "%s%d = %s -> %s%d [] %s -> %s\n"
                .formatted(
                    name,
                    state,
                    any(own, random),
                    name,
                    (state + 1) % 3,
                    any(own, random),
                    random.nextInt(8) == 0 ? "SKIP" : name + random.nextInt(3)));
      }
    }
    return script
        + "SPEC = ((P0 [| {%s} |] Q0) [| {%s} |] R0)[[ a <- %s ]] \\ {t}"
            .formatted(any(EVENTS, random), any(EVENTS, random), any(List.of("a", "b"), random));
  }

  private static String any(List<String> words, Random random) {
    return words.get(random.nextInt(words.size()));
  }
}
