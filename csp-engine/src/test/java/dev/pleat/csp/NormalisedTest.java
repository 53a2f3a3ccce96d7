package dev.pleat.csp;

import static dev.pleat.csp.RandomSystem.ORDER;
import static dev.pleat.csp.TransitionSystem.TAU;
import static dev.pleat.csp.TransitionSystem.TICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NormalisedTest {
  @Property(seed = "1", tries = 300)
  void hasTheTracesOfItsSystem(@ForAll Random random) {
    RandomSystem system = RandomSystem.of(random);
    assertThat(Set.copyOf(Traces.of(new Normalised(system, ORDER, 100), 4)))
        .isEqualTo(Set.copyOf(system.traces(4)));
  }

  @Property(seed = "2", tries = 300)
  void aNodeTellsWhatTheStatesAfterItsTraceCanDo(@ForAll Random random) {
    RandomSystem system = RandomSystem.of(random);
    Normalised normalised = new Normalised(system, ORDER, 100);
    for (List<Integer> trace : system.traces(3)) {
      if (trace.contains(TICK)) {
        continue;
      }
      int node = trace.stream().reduce(normalised.initial(), normalised::after);
      Set<Integer> states = system.after(trace);
      assertThat(normalised.mayDiverge(node))
          .isEqualTo(
              states.stream()
                  .anyMatch(s -> system.closure(system.step(Set.of(s), TAU)).contains(s)));
      assertThat(normalised.hasStableStateWithout(node, event -> event == 1))
          .isEqualTo(
              states.stream()
                  .anyMatch(
                      s ->
                          system.step(Set.of(s), TAU).isEmpty()
                              && system.step(Set.of(s), 1).isEmpty()));
      assertThat(normalised.after(node, 0) == -1).isEqualTo(system.step(states, 0).isEmpty());
      assertThat(normalised.events(node)).isSortedAccordingTo(ORDER::compare);
    }
  }

  @Test
  void aNodeThatIsTooLargeLeavesTheOthersUnharmed() {
    Semantics semantics =
        Scripts.load("channel a, b, c\nC(n) = c -> C(n + 1)\nP = a -> (C(0) \\ {c}) [] b -> P")
            .semantics(InputValues.NONE);
    Normalised system = new Normalised(semantics.process(Scripts.text("P")), semantics, 50);
    int start = system.initial();
    int[] events = system.events(start);
    assertThatThrownBy(() -> system.after(start, events[0]))
        .isInstanceOf(StateLimitReached.class)
        .hasMessage("one trace leads to more than 50 states");
    assertThat(system.after(start, events[1])).isEqualTo(start);
  }
}
