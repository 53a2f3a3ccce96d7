package dev.pleat.generator.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.behaviour.Behaviour;
import dev.pleat.generator.NaiveSpec;
import dev.pleat.generator.guidance.WholeGraphBuilder;
import dev.pleat.generator.purpose.WaypointAutomaton;
import dev.pleat.generator.purpose.WaypointMatchers;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RouteTablesTest {
  @Property(seed = "3", tries = 150, shrinking = ShrinkingMode.OFF)
  void tablesAgreeWithPlainSearchEvenWhenTheyKeepLittle(@ForAll long seed, @ForAll boolean roomy) {
    Random random = new Random(seed);
    Behaviour behaviour = NaiveSpec.random(random).specification().unfold(1000);
    WholeGraphBuilder graphBuilder = new WholeGraphBuilder(behaviour, 1000);
    graphBuilder.advance(Long.MAX_VALUE);
    RouteTables tables = new RouteTables(graphBuilder.whole(), roomy ? 1_000_000 : 20);
    WaypointMatchers matchers = new WaypointMatchers(behaviour, RandomScripts.avoided(random));
    for (int i = 0; i < 12; i++) {
      WaypointAutomaton purpose = matchers.of(RandomScripts.purpose(random, 4));
      assertThat(tables.find(purpose, () -> true))
          .usingRecursiveComparison()
          .isEqualTo(BreadthFirstSearch.find(behaviour, purpose, 1000));
    }
  }
}
