package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random processes against the textbook's rules and laws, in traces, failures and divergences. */
class LawsTest {
  private static final int DEPTH = 3;
  private static final List<String> COMPRESSIONS =
      List.of(
          "normal lazynorm sbisim dbisim wbisim diamond tau_loop_factor model_compress explicate lazyenumerate"
              .split(" "));
  private static final String LAWS =
      """
      P [{a, b} || {b, c}] Q == Q [{b, c} || {a, b}] P
      P [Events || Events] Q == P [| Events |] Q
      (P [{a} || {a, b}] Q) [{a, b} || {b, c}] R == || (X, A) : <(P, {a}), (Q, {a, b}), (R, {b, c})> @ [A] X
      P [a <-> a] Q == (P [| {a} |] Q) \\ {a}
      [a <-> b] X : <P, Q, R> @ X == P [a <-> b] (Q [a <-> b] R)
      P [[a <- b, b <- a]] [[a <- b, b <- a]] == P
      (P [] Q) [[a <- b, a <- c]] == P [[a <- b, a <- c]] [] Q [[a <- b, a <- c]]
      P [[a <- b]] \\ {b} == P \\ {a, b}
      (P [> Q) [> R == P [> (Q [> R)
      (a -> P) [> Q == ((a -> P) [] Q) |~| Q
      P [| {} |> Q == P
      (P [| {a} |> Q) [| {a} |> R == P [| {a} |> R
      P [+ {} +] Q == P [] Q
      [+ {a} +] X : <P, Q, R> @ X == (P [+ {a} +] Q) [+ {a} +] R
      P /+ {} +\\ Q == P /\\ Q
      prioritise(P, <Events>) == P
      prioritise(P, <{a}, {b}, {c}>) == prioritisepo(P, Events, {(a, b), (b, c)}, {a})
      prioritise(wbisim(P), <{}, {b}, {c}>) == prioritise_nocache(P, <{}, {b}, {c}>)
      deter(deter(P) |~| STOP) == deter(P)
      """;

  @Property(seed = "1", tries = 500)
  void theOperatorsFollowTheTextbooksRules(@ForAll long seed) {
    NaiveProcess process = NaiveProcess.random(new Random(seed), 4);
    assertThat(observe(semantics(""), process.text()))
        .as(process.text())
        .isEqualTo(Observations.of(process, NaiveProcess::steps, DEPTH));
  }

  @Property(seed = "2", tries = 40)
  void theLawsHold(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder script = new StringBuilder();
    for (String name : List.of("P", "Q", "R")) {
      script.append(name + " = " + NaiveProcess.random(random, 3).text() + "\n");
    }
    Semantics semantics = semantics(script.toString());
    for (String law : LAWS.lines().toList()) {
      String[] sides = law.split(" == ", -1);
      assertThat(observe(semantics, sides[0]))
          .as(script + law)
          .isEqualTo(observe(semantics, sides[1]));
    }
  }

  @Property(seed = "3", tries = 150)
  void aCompressionChangesNothingThatCanBeObserved(@ForAll long seed) {
    String process = NaiveProcess.random(new Random(seed), 4).text();
    Semantics semantics = semantics("P = " + process);
    for (String context : List.of("%s", "(%s ||| SKIP) ; c -> STOP")) {
      Map<String, String> expected = observe(semantics, context.formatted("P"));
      for (String compression : COMPRESSIONS) {
        assertThat(observe(semantics, context.formatted(compression + "(P)")))
            .as(compression + process)
            .isEqualTo(expected);
      }
    }
  }

  private static Semantics semantics(String definitions) {
    return Scripts.load(NaiveProcess.SCRIPT + definitions).semantics(InputValues.NONE);
  }

  private static Map<String, String> observe(Semantics semantics, String process) {
    return Observations.of(semantics, process, DEPTH);
  }
}
