package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitTest {
  private static final String SCRIPT =
      """
      channel a
      channel big : Int
      up(n) = 1 + up(n + 1)
      fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2)
      nest(n) = if n == 0 then <> else <nest(n - 1)>
      WIDE(n) = a -> STOP [] WIDE(n + 1)
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
      big!up(0) -> STOP ==> 100,000 levels
      WIDE(0) ==> 100,000 levels
      big!fib(90) -> STOP ==> 50,000,000 steps
      big!card({0..2000000}) -> STOP ==> 1,000,000 values
      big!card(Set({1..100})) -> STOP ==> 1,000,000 values
      big!#nest(600) -> STOP ==> 500 levels
      """)
  void runawayEvaluationIsRefusedAndHarmsNothing(String process, String limit) {
    Semantics semantics = Scripts.load(SCRIPT).semantics(InputValues.NONE);
    assertThatThrownBy(() -> Scripts.longestTraces(semantics, process, 1))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("limit of " + limit);
    assertThat(Scripts.longestTraces(semantics, "big!fib(10) -> STOP", 1)).isEqualTo("big.55");
  }

  @ParameterizedTest
  @CsvSource({"(, )", "a ->, ''", "'', \\ {}", "if true then, else STOP"})
  void deepSyntaxIsReadUpToTheLimit(String before, String after) {
    assertThat(Scripts.longestTraces(nested(before, after, 3_000), "P", 1)).isEqualTo("a");
    assertThatThrownBy(() -> Scripts.load(nested(before, after, 110_000)))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("100,000 levels");
  }

  @Test
  void aChoiceMayHaveManyBranches() {
    assertThat(Scripts.longestTraces(nested("", "[] a -> STOP", 20_000), "P", 1)).isEqualTo("a");
  }

  @Test
  void aScriptOfTooManyTokensIsRefused() {
    assertThatThrownBy(() -> Scripts.load("x ".repeat(1_000_001)))
        .isInstanceOf(LimitException.class)
        .hasMessageContaining("1,000,000 tokens");
  }

  private static String nested(String before, String after, int depth) {
    return "channel a\nP = "
        + (before + " ").repeat(depth)
        + "a -> STOP"
        + (" " + after).repeat(depth);
  }
}
