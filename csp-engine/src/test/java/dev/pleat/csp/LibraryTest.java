package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryTest {
  private static final String SCRIPT =
      """
      external relational_image, mtransclose
      datatype Message = Ack | Data.{0..1}.Bool
      datatype Boxed = Box.Proc | Count.Int
      subtype Positive = Count.{1..}
      channel send : Message.{7}
      channel some : Set({1..100})
      channel few : Set({1..19})
      ages :: (| Int => Bool |)
      ages = (| 2 => false, 1 => true |)
      apply :: (Eq a, Set b) => ((a) -> {b}, <a>) -> {b}
      apply(f, s) = f(head(s))
      edges = {(1, 2), (1, 3), (4, 3), (5, 6)}
      open(Box.p) = p
      flag(send.(Data._.b)._) = b
      middle((_.y)._) = y
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '`',
      textBlock =
          """
      (ages, emptyMap, (||) == (| |)) ==> ((| 1 => true, 2 => false |), (| |), true)
      (mapLookup(ages, 2), mapMember(ages, 3)) ==> (false, false)
      mapUpdate(mapDelete(ages, 1), 2, true) ==> (| 2 => true |)
      mapToList(mapUpdateMultiple(ages, <(0, true), (1, false)>)) ==> <(0, true), (1, false), (2, false)>
      (mapFromList(<(1, true)>) < ages, ages <= emptyMap) ==> (true, false)
      (card(Map({1, 2}, Bool)), member(ages, Map(Int, Bool))) ==> (9, true)
      ({n..n + 1 | n <- {1, 5}}, <1..n | n <- <2, 1>>) ==> ({1, 2, 5, 6}, <1, 2, 1>)
      (apply(relational_image(edges), <1>), relational_image(edges)(9)) ==> ({2, 3}, {})
      (relational_inverse_image(edges)(3), transpose({(1, 2)})) ==> ({1, 4}, {(2, 1)})
      mtransclose(edges, {2..5}) ==> {(2, 3), (2, 4)}
      productions(send.Ack) ==> {send.Ack.7}
      extensions(send.Data.1) ==> {false.7, true.7}
      show((Ack, {1}))^"!" ==> "(Ack, {1})!"
      (member(Count.1, Positive), member(Count.0, Positive)) ==> (true, false)
      (member({1..}, Set(Int)), member({{0}}, Set(Set({1..})))) ==> (true, false)
      (flag(send.Data.0.true.7), middle(1.2.3)) ==> (true, 2)
      """)
  void evaluates(String expression, String value) {
    assertThat(Scripts.value(SCRIPT, expression)).isEqualTo(value);
  }

  @Test
  void aConstructorMayHoldAProcess() {
    assertThat(Scripts.longestTraces(SCRIPT, "open(Box.(send.Ack.7 -> STOP))", 2))
        .isEqualTo("send.Ack.7");
  }

  @Test
  void aFieldOfSetsIsNeverListed() {
    String process = "some!{1, 99} -> few?s:{{}, {19}} -> STOP";
    assertThat(Scripts.longestTraces(SCRIPT, process, 2))
        .isEqualTo("some.{1, 99} few.{}, some.{1, 99} few.{19}");
  }
}
