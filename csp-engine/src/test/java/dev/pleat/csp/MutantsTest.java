package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutantsTest {
  private static final String HEAD =
      """
      TOP = 4 + 5
      channel a, b, probe'
      channel n, fired' : {0..TOP}
      channel ok : Bool
      """;

  private static List<Mutant> mutants(String definitions) {
    return Scripts.load(HEAD + definitions).mutants();
  }

  private static List<String> descriptions(String definitions) {
    return mutants(definitions).stream().map(Mutant::description).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '`',
      textBlock =
          """
          P(x) = x < 2 & STOP                       ==> x < 2 becomes true
          P(x) = x < 2 & STOP                       ==> x < 2 becomes not (x < 2)
          P(x) = x < 2 & STOP                       ==> x < 2 becomes x <= 2
          P(x) = x < 2 & STOP                       ==> x < 2 becomes x < 3
          P(x) = (x) >= {- > -} TOP & STOP          ==> (x) >= TOP becomes (x) > TOP
          P(x) = x >= TOP & STOP                    ==> x >= TOP becomes x >= TOP - 1
          P(x) = if x == 2 then a -> STOP else STOP ==> x == 2 becomes x >= 2
          P(x, y) = (x or y) & STOP                 ==> x or y becomes y
          P(x) = a -> P(x+-1)                       ==> x+-1 becomes x - -1
          P(x) = a -> P(x + 1)                      ==> P(x + 1) becomes P(x)
          P(x) = n!x -> P(x)                        ==> P(x) becomes P(0)
          P(x) = ok?y -> P(y)                       ==> P(y) becomes P(not y)
          P(x) = let x' = x + 1 within a -> P(x')   ==> x' = x + 1 becomes x' = x
          P(s) = n?x -> P(s^<x>)                    ==> s^<x> becomes <x> ^ s
          P(s) = n!head(s) -> P(s)                  ==> head(s) reads the list from its other end
          P(s) = a -> P(tail(s))                    ==> tail(s) changes the list from its other end
          P(x) = let (x', y) = (x + 1, 2) within a -> P(x') ==> x + 1 becomes x - 1
          P = ok.true -> P                          ==> ok.true becomes ok.false
          P = n?x -> n!x -> P                       ==> n!x becomes n!x + 1
          """)
  void makesTheMistakeAndStillParses(String definition, String description) {
    assertThat(descriptions(definition)).contains(description).doesNotHaveDuplicates();
    assertThat(mutants(definition))
        .allSatisfy(mutant -> assertThat(Script.load(mutant.source()).names()).contains("P"));
  }

  @Test
  void callsAnotherProcessWhoseParametersAreAtHand() {
    assertThat(descriptions("P(u) = a -> Q(u, a)\nQ(u, v) = v -> R\nR = b -> P(b)"))
        .containsExactly(
            "Q(u, a) becomes P(u)",
            "Q(u, a) becomes R",
            "R becomes Q(u, v)",
            "R becomes P(u)",
            "P(b) becomes R");
  }

  @Test
  void changesOnlyTheFunctionsThatProcessesUse() {
    assertThat(descriptions("f(x) = x + 2\ng(x) = x + 3\nP = n!f(1) -> STOP"))
        .contains("x + 2 becomes x - 2")
        .doesNotContain("x + 3 becomes x - 3");
  }

  @Test
  void leavesTypesAssertionsSetsAndPrimedChannelsAlone() {
    String script =
        """
        P = fired'.3 -> STOP [] probe' -> ok.true -> P [] n?x:{TOP} -> STOP
        Q = (P [| {n.(1 + 1)} |] P) \\ {n.(2 + 1)}
        assert ok.true -> STOP [T= Q
        """;
    assertThat(mutants(script)).isEmpty();
  }

  @Test
  void changesTheBehaviourAndPointsAtTheOrigin() {
    Place origin = new Place("safe.puml", 7, 3, 4, "  true");
    SourceText joined =
        SourceText.join(
            List.of(
                SourceText.of("safe.csp", HEAD + "-- 😀\nP = ok!"),
                SourceText.standingFor("true", origin),
                SourceText.of("safe.csp", " -> STOP")));
    Mutant mutant = Script.load(joined).mutants().get(0);
    assertThat(mutant.place()).isEqualTo(origin);
    assertThat(Scripts.longestTraces(mutant.source().text(), "P", 2)).isEqualTo("ok.false");
  }
}
