package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LazySequenceTest {
  private static final String SCRIPT =
      """
      channel out : Int
      channel list : Seq(Int)
      take(0, _) = <>
      take(n, s) = if s == <> then <> else <head(s)>^take(n - 1, tail(s))
      copy(<>) = <>
      copy(<x>^rest) = <x>^copy(rest)
      from(n) = <n>^from(n + 1)
      sums(<x>^xs, <y>^ys) = <x + y>^sums(xs, ys)
      sieve(<p>^rest) = <p>^sieve(<n | n <- rest, n % p != 0>)
      fibs = <0, 1>^sums(fibs, tail(fibs))
      powers = <1>^<2 * n | n <- powers>
      blink = <0, 1>^blink
      EMIT(<x>^rest) = out!x -> EMIT(rest)
      HOLD(s) = list!s -> HOLD(copy(s))
      """;

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
      take(3, <5..>) ==> <5, 6, 7>
      take(3, from(5)) ==> <5, 6, 7>
      take(7, fibs) ==> <0, 1, 1, 2, 3, 5, 8>
      take(4, powers) ==> <1, 2, 4, 8>
      take(5, sieve(<2..>)) ==> <2, 3, 5, 7, 11>
      take(3, <(x, y) | x <- <1..>, y <- <1..x>>) ==> <(1, 1), (2, 1), (2, 2)>
      take(4, concat(<<n, n> | n <- <0..>>)) ==> <0, 0, 1, 1>
      take(2, <n.. | n <- <7, 8>>) ==> <7, 8>
      (elem(9, <0..>), null(blink), head(<1>^error("unused"))) ==> (true, false, 1)
      (<0, 1> < blink, blink == <0>, <0..> != blink) ==> (true, false, true)
      let (s, n) = (<4..>, 2) within take(n, s) ==> <4, 5>
      {copy(<1, 2>), <1, 2>} ==> {<1, 2>}
      (copy(<1>), 2) == (<1>, 2) ==> true
      #take(20000, blink) ==> 20000
      """)
  void evaluates(String expression, String value) {
    assertThat(Scripts.value(SCRIPT, expression)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "<3..>, out.3 out.4 out.5",
    "fibs, out.0 out.1 out.1",
    "sieve(<2..>), out.2 out.3 out.5"
  })
  void aStateMayHoldAnInfiniteSequence(String sequence, String trace) {
    assertThat(Scripts.longestTraces(SCRIPT, "EMIT(" + sequence + ")", 3)).isEqualTo(trace);
  }

  @ParameterizedTest
  @CsvSource({"EMIT(blink)", "HOLD(<1..500>)"})
  void aProcessComesBackToAStateWithTheSameSequence(String process) {
    Semantics semantics = Scripts.load(SCRIPT).semantics(InputValues.NONE);
    Normalised fewStates = new Normalised(semantics.process(Scripts.text(process)), semantics, 5);
    assertThat(Traces.of(fewStates, 20)).hasSize(21);
  }

  @Test
  void anInfiniteSequenceHasNoLength() {
    assertThatThrownBy(() -> Scripts.value(SCRIPT, "#<0..>"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("the infinite sequence <0, ...> cannot be listed");
    assertThatThrownBy(() -> Scripts.value(SCRIPT, "#from(0)")).isInstanceOf(LimitException.class);
  }

  @Property(seed = "9", tries = 200)
  void lazySequencesBehaveAsListsDo(
      @ForAll @Size(max = 4) List<@IntRange(max = 1) Integer> a,
      @ForAll @Size(max = 4) List<@IntRange(max = 1) Integer> b) {
    String script =
        SCRIPT + "a = copy(" + text(a.stream()) + ")\nb = copy(" + text(b.stream()) + ")";
    boolean isPrefix = a.size() <= b.size() && b.subList(0, a.size()).equals(a);
    assertThat(Scripts.value(script, "(a == b, a <= b, a^b, <x + y | x <- a, y <- b, x != y>)"))
        .isEqualTo(
            "(%s, %s, %s, %s)",
            a.equals(b),
            isPrefix,
            text(Stream.concat(a.stream(), b.stream())),
            text(a.stream().flatMap(x -> b.stream().filter(y -> !x.equals(y)).map(y -> x + y))));
  }

  private static String text(Stream<Integer> items) {
    return items.map(String::valueOf).collect(Collectors.joining(", ", "<", ">"));
  }
}
