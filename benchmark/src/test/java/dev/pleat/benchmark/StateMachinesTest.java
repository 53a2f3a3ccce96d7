package dev.pleat.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.benchmark.Row.Figure;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class StateMachinesTest {
  private static Job saying(String summary) {
    return new Job("job", List.of("sh", "-c", "echo " + summary + " >&2"), "", Pattern.compile(""));
  }

  private static Row sizes(double ours, double best) {
    return new Row(new Figure("ours", ours, "symbols"), new Figure("best", best, "symbols"), 1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theSizeEndsTheStandardError() throws Exception {
    assertThat(StateMachines.Run.of(saying("12 tests, size 1,092")).size()).isEqualTo(1092);
    assertThatThrownBy(() -> StateMachines.Run.of(saying("12 tests")))
        .hasMessage("job gave no size");
  }

  @Test
  void aSmallMachineWeighsAsMuchAsALargeOne() {
    assertThat(StateMachines.geometricMean(List.of(sizes(40, 10), sizes(9000, 9000))).markdown())
        .endsWith("| 2.00 | at most 1.10 | missed |");
  }
}
