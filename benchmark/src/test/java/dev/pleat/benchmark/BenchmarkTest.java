package dev.pleat.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BenchmarkTest {
  private static Job shell(String script) {
    return new Job("job", List.of("sh", "-c", script), "-Xmx1m", Pattern.compile("^whole$"));
  }

  @Test
  void oneSlowRunDoesNotMoveTheMedian() {
    assertThat(Race.median(List.of(1.2, 1.0, 9.0, 1.1, 1.3))).isEqualTo(1.2);
  }

  @Test
  void aTargetIsMetUpToItsRatio() {
    Row.Figure baseline = Row.Figure.seconds("b", 2);
    assertThat(new Row(Row.Figure.seconds("a", 3), baseline, 1.5).markdown())
        .isEqualTo("| a | 3.00 s | b | 2.00 s | 1.50 | at most 1.50 | met |");
    assertThat(new Row(Row.Figure.seconds("a", 3.1), baseline, 1.5).markdown())
        .endsWith("| missed |");
  }

  @Test
  void aTieIsNotMore() {
    Row.Figure six = new Row.Figure("walk", 6, "faults");
    Row.Figure seven = new Row.Figure("plan", 7, "faults");
    assertThat(new Row(seven, six, OptionalDouble.of(1), Row.Side.MORE_THAN).markdown())
        .endsWith("| 1.17 | more than 1.00 | met |");
    assertThat(new Row(six, six, OptionalDouble.of(1), Row.Side.MORE_THAN).met()).isFalse();
  }

  @Test
  void expectsTheSizesThatTheFamiliesHave() {
    assertThat(AtmJobs.purposes(2)).isEqualTo(156);
    assertThat(AtmJobs.purposes(5)).isEqualTo(271_452);
  }

  @Test
  void anUnknownNameRunsNothing() throws InterruptedException {
    assertThat(Main.run(List.of("count-scaling", "typo"))).isEqualTo(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aJobThatFailsHasNoTime() {
    assertThatThrownBy(shell("echo $PLEAT_OPTS >&2; exit 3")::seconds)
        .hasMessage("job exited with 3\n-Xmx1m\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aJobMustEndWithTheExpectedLine() throws Exception {
    shell("echo part; echo whole").verify();
    assertThatThrownBy(shell("echo whole; echo part")::verify)
        .hasMessageContaining("ended with 'part'");
  }
}
