package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessTest {
  private static final String SCRIPT =
      """
      datatype Message = Ack | Data.{0..1}
      channel a, b, c
      channel n : {0..2}
      channel two : {0..1}.Bool
      channel send : Message
      channel big : Int
      LOOP = a -> SKIP ; LOOP
      HIDDEN = (a -> b -> HIDDEN) \\ {a}
      COUNT(i) = n.i -> COUNT((i + 1) % 3)
      AFTER(e, P) = e -> P
      ENDLESS(i) = AFTER(big.i, ENDLESS(i + 1))
      LOCAL(i) =
        let
          PING = n.i -> PONG
          PONG = a -> PING
        within PING
      FORGET = n?x -> a -> FORGET
      """;

  private final Semantics semantics = Scripts.load(SCRIPT).semantics(InputValues.NONE);

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
      STOP ==> ''
      a -> SKIP ==> a tick
      n?x -> n!(2 - x) -> STOP ==> n.0 n.2, n.1 n.1, n.2 n.0
      n?x:{1, 2} -> STOP ==> n.1, n.2
      n?1 -> STOP ==> n.1
      two?x!(x == 1) -> STOP ==> two.0.false, two.1.true
      two?x.true -> n.x -> STOP ==> two.0.true n.0, two.1.true n.1
      two?x:{0.true} -> two!x -> STOP ==> two.0.true two.0.true
      two?_ -> STOP ==> two.0.false, two.0.true, two.1.false, two.1.true
      send?Data.x -> n!x -> STOP ==> send.Data.0 n.0, send.Data.1 n.1
      send.Data?x -> STOP ==> send.Data.0, send.Data.1
      send?m -> STOP ==> send.Ack, send.Data.0, send.Data.1
      big!-5 -> big?x:{7} -> STOP ==> big.-5 big.7
      1 > 2 & a -> STOP [] true & b -> STOP ==> b
      b -> STOP |~| a -> STOP ==> a, b
      a -> SKIP ; b -> SKIP ==> a b tick
      a -> b -> SKIP /\\ c -> STOP ==> a b tick, a b c, a c, c
      a -> b -> STOP \\ {a} ==> b
      big.1 -> a -> STOP \\ {| big |} ==> a
      a -> SKIP ||| b -> SKIP ==> a b tick, b a tick
      a -> c -> STOP [| {c} |] b -> c -> STOP ==> a b c, b a c
      n?x -> STOP [| {| n |} |] n.1 -> STOP ==> n.1
      [] x : {0..2}, x != 1 @ n.x -> STOP ==> n.0, n.2
      |~| x : {0, 1} @ n.x -> STOP ==> n.0, n.1
      ||| x : {0, 1} @ n.x -> SKIP ==> n.0 n.1 tick, n.1 n.0 tick
      [| {a} |] x : {0, 1} @ n.x -> a -> STOP ==> n.0 n.1 a, n.1 n.0 a
      ; x : <2, 0> @ n.x -> SKIP ==> n.2 n.0 tick
      [] x : {} @ a -> STOP ==> ''
      ||| x : {} @ a -> STOP ==> tick
      [| {a} |] x : {} @ a -> STOP ==> tick
      ; x : <> @ a -> STOP ==> tick
      RUN({a}) ==> a a a a
      CHAOS({a}) ==> a a a a
      LOOP ==> a a a a
      COUNT(1) ==> n.1 n.2 n.0 n.1
      ENDLESS(0) ==> big.0 big.1 big.2 big.3
      LOCAL(2) ==> n.2 a n.2 a
      """)
  void hasTheseLongestTraces(String process, String traces) {
    assertThat(Scripts.longestTraces(semantics, process, 4)).isEqualTo(traces);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      textBlock =
          """
      a -> STOP [] b -> STOP ==> false ==> false
      a -> STOP |~| b -> STOP ==> true ==> false
      a -> STOP [] (b -> STOP |~| STOP) ==> false ==> false
      a -> STOP /\\ (b -> STOP |~| STOP) ==> false ==> false
      (a -> STOP [] b -> STOP) \\ {b} ==> true ==> false
      CHAOS({a}) ==> true ==> false
      DIV ==> false ==> true
      LOOP \\ {a} ==> false ==> true
      """)
  void mayRefuseOrDiverge(String process, boolean refusesA, boolean diverges) {
    Normalised system = normalised(process);
    assertThat(
            system.hasStableStateWithout(system.initial(), semantics.eventSet(Scripts.text("{a}"))))
        .isEqualTo(refusesA);
    assertThat(system.mayDiverge(system.initial())).isEqualTo(diverges);
  }

  @ParameterizedTest
  @CsvSource({"COUNT(0), 3", "FORGET, 2", "LOCAL(1), 2", "HIDDEN, 1", "LOOP, 2"})
  void recursionComesBackToTheSameState(String process, int nodes) {
    Normalised system = normalised(process);
    assertThat(Traces.of(system, 6)).anyMatch(trace -> trace.size() == 6);
    assertThat(system.size()).isEqualTo(nodes);
  }

  private Normalised normalised(String process) {
    return new Normalised(semantics.process(Scripts.text(process)), semantics, 100);
  }
}
