package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModuleTest {
  private static final String SCRIPT =
      """
      instance Small = Counter(1, (0, 0))
      instance Large = Counter(limit, (3, 4))
      limit = 2
      module Counter(limit, (x, y))
        step = 1
      exports
        channel tell : {0..limit}
        sum = x + y
        P(n) = n <= limit & tell!n -> P(n + step)
        assert STOP [T= P(0)
      endmodule
      module Outer
        secret = 5
        f(0) = 0
      exports
        datatype Side = Left | Right.Bool
        module Inner
        exports
          total = secret + limit + f(0)
        endmodule
        instance Own = Counter(secret, (1, 1))
      endmodule
      f(Outer::Right.b) = b
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
      (Small::sum, Large::sum, Outer::Own::sum) ==> (0, 7, 2)
      Outer::Inner::total ==> 7
      {| Small::tell |} ==> {Small::tell.0, Small::tell.1}
      (card(Events), f(Outer::Right.true)) ==> (11, true)
      """)
  void evaluates(String expression, String value) {
    assertThat(Scripts.value(SCRIPT, expression)).isEqualTo(value);
  }

  @Test
  void eachInstanceHasItsOwnChannelsAndAssertions() {
    assertThat(Scripts.longestTraces(SCRIPT, "Large::P(1)", 5))
        .isEqualTo("Large::tell.1 Large::tell.2");
    assertThat(Scripts.load(SCRIPT).assertions()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
      z = Outer::secret ==> 24:12: 'Outer::secret' is private
      z = Small::summ ==> 24:12: 'Small::summ' is not defined
      z = Smal::sum ==> 24:5: there is no module 'Smal'
      z = Counter::sum ==> 24:14: this module has parameters
      instance Z = Counter(1) ==> 24:14: 'Counter' takes 2 arguments, not 1
      module Z(n) instance Y = Z(n) endmodule ==> 24:26: a module cannot hold an instance of itself
      module Z(n) z = m endmodule ==> 24:17: 'm' is not defined
      module Outer endmodule ==> 24:8: 'Outer' is declared twice
      """)
  void aMistakeHasAPlaceAndACause(String line, String message) {
    assertThatThrownBy(() -> Scripts.load(SCRIPT + line))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("test.csp:" + message);
  }

  @Test
  void instancesThatMultiplyReachALimit() {
    StringBuilder script = new StringBuilder("module M0(n) x = n endmodule\n");
    for (int i = 0; i < 40; i++) {
      script.append(
          "module M%d(n) instance A = M%d(n)\ninstance B = M%d(n) endmodule\n"
              .formatted(i + 1, i, i));
    }
    assertThatThrownBy(() -> Scripts.load(script.toString())).isInstanceOf(LimitException.class);
  }
}
