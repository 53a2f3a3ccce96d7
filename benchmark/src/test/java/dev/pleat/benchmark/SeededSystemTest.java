package dev.pleat.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SeededSystemTest {
  private static final String LOGIN =
      """
      {"steps":[{"input":"insertCard.ATM1.card01"},{"output":"insertCard_return.ATM1.true"},\
      {"input":"typeCode.ATM1.3920"},{"output":"typeCode_return.ATM1.true"}]}""";

  @Test
  void everyFaultCanBeFound() throws IOException {
    for (SeededSystem<?> system : SeededSystem.ALL) {
      assertThat(system.found(system.walks(20_000, new Random(1)), 20_000))
          .isEqualTo(system.faults());
    }
  }

  @Test
  void loggingInFindsNoFault() throws IOException {
    assertThat(SeededSystem.ATM.found(List.of(Script.read(LOGIN)), 4)).isEmpty();
  }

  @Test
  void aPlanOverBudgetIsRefused() {
    assertThatThrownBy(() -> SeededSystem.ATM.found(List.of(Script.read(LOGIN)), 3))
        .hasMessage("ATM: 4 steps exceed the budget of 3");
  }

  @Test
  void aPlanThatExpectsAWrongAnswerIsRefused() {
    List<Script> plan = List.of(Script.read(LOGIN.replace("3920", "1111")));
    assertThatThrownBy(() -> SeededSystem.ATM.found(plan, 4))
        .hasMessageStartingWith("ATM: the right system fails");
  }
}
