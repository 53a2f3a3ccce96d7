package dev.pleat.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CspCommandsTest {
  /** Figures 5.1, 5.8 and 5.9 of Nogueira's thesis, and a pair that its formula 5.9 gets wrong. */
  private static final String THESIS =
      """
      channel d, z, t
      S0 = t -> S2 [] t -> a -> S8
      S2 = t -> S0 [] c -> S6 [] b -> S4
      S4 = z -> S2 [] t -> S4 [] t -> S8
      S6 = y -> c -> S6
      S8 = y -> S0
      SYSTEM = S0 \\ {t}
      I0(extra) = a -> I8(extra) [] I2(extra) [] d -> y -> I4(extra)
      I2(extra) = c -> S6 [] b -> I4(extra)
      I4(extra) = z -> I2(extra) [] I8(extra)
      I8(extra) = y -> I0(extra) [] extra & x -> I0(extra)
      IUT1 = I0(false)
      IUT2 = I0(true)
      EARLY = a -> (y -> STOP [] b -> STOP)
      LATE = a -> y -> b -> STOP
      MOODY = a -> b -> x -> STOP [] a -> (y -> STOP [] b -> z -> STOP)
      MIXED = a -> b -> z -> STOP
      """;

  @TempDir private Path folder;

  private Path script(String text) throws IOException {
    return Files.writeString(folder.resolve("s.csp"), "channel a, b, c, x, y\n" + text + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          a -> STOP [T= a -> b -> STOP # <a, b> # does b where the specification allows nothing
          a -> STOP [T= SKIP # <✓> # terminates where the specification allows only {a}
          a -> STOP |~| b -> STOP [F= STOP # <> # offers nothing where the specification must offer {a} or {b}
          a -> STOP [] b -> STOP [F= a -> STOP # <> # offers only {a} where the specification must offer {a, b}
          a -> STOP [] b -> c -> STOP [F= a -> x -> STOP [] b -> STOP # <b> # offers nothing where the specification must offer {c}
          a -> STOP [FD= a -> DIV # <a> # diverges
          a -> SKIP [] b -> STOP :[deadlock free] # <b> # deadlocks
          a -> b -> STOP [] a -> STOP :[deterministic] # <a> # may both do and refuse b
          a -> STOP :[has trace [T]]: <a, b> # <a> # cannot do b
          a -> STOP |~| STOP :[has trace [F]]: <a> # <> # may refuse a
          """)
  void aFailureSaysWhatHappensAfterItsTrace(String claim, String trace, String reason)
      throws IOException {
    Run run = Run.pleat("csp", "check", script("assert " + claim));
    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    assertThat(run.lines().stream().skip(1).map(String::strip)).containsExactly(trace, reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          a -> SKIP :[deadlock free] # 0
          DIV :[deadlock free [F]] # 0
          DIV :[deadlock free] # 1
          DIV [FD= a -> STOP # 0
          not STOP :[deadlock free] # 0
          not STOP [T= STOP # 1
          1 + 1 == 2 # 0
          1 + 1 == 3 # 1
          STOP [T= (a -> STOP [] b -> STOP) \\ {b} :[tau priority over]: {a} # 0
          """)
  void theExitCodeIsTheVerdict(String claim, int exit) throws IOException {
    Run run = Run.pleat("csp", "check", script("assert " + claim));
    assertThat(run.exit()).as(run.err()).isEqualTo(exit);
  }

  @Test
  void anUndecidedAssertionDoesNotStopTheOthers() throws IOException {
    Path file =
        script("UP(n) = a -> UP(n + 1)\nassert not UP(0) :[deadlock free]\nassert STOP [T= STOP");
    Run run = Run.pleat("csp", "check", file, "--max-states", 50, "--json");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out())
        .contains("\"verdict\":\"undecided\"", "the limit of 50 states")
        .contains("{\"text\":\"STOP [T= STOP\",\"verdict\":\"pass\",\"trace\":[],\"states\":1}]}");
  }

  @Test
  void aMistakeComesWithItsPlaceAndTheTraceThatLedThere() throws IOException {
    Path file = script("channel n : {0..1}\nP(i) = n!i -> P(i + 1)\nassert P(0) :[deadlock free]");
    for (Run run :
        List.of(Run.pleat("csp", "check", file), Run.pleat("csp", "graph", file, "P(0)"))) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("s.csp:3:", "after the trace <n.0, n.1>");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          SYSTEM # IUT1 # cspioco # 0 # pass
          SYSTEM # IUT1 # ioco # 0 # pass
          SYSTEM # IUT2 # cspioco # 1 # <a, x>
          EARLY # LATE # cspioco # 0 # pass
          EARLY # LATE # ioco # 0 # pass
          EARLY # a -> STOP # cspioco # 0 # pass
          EARLY # a -> SKIP # ioco # 1 # <a, (silence)>
          MOODY # MIXED # cspioco # 0 # pass
          MOODY # MIXED # ioco # 1 # <a, (silence), b, z>
          S0 # S0 # ioco # 2 # t is neither an input nor an output
          """)
  void conformance(String spec, String impl, String relation, int exit, String said)
      throws IOException {
    Run run =
        Run.pleat(
            "csp",
            "conforms",
            script(THESIS),
            spec,
            impl,
            "--inputs={a, b, c, d}",
            "--outputs={x, y, z}",
            "--relation=" + relation);
    assertThat(run.out() + run.err()).contains(said);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void aGraphTakesItsFormatFromTheExtension() throws IOException {
    Path file = script("P = (a -> b -> P [] c -> SKIP)");
    Path aut = folder.resolve("p.aut");
    Run.pleat("csp", "graph", file, "P \\ {b}", "-o", aut);
    assertThat(Files.readAllLines(aut))
        .containsExactly(
            "des (0, 4, 4)", "(0, \"a\", 1)", "(0, \"c\", 2)", "(1, \"tau\", 0)", "(2, \"✓\", 3)");
    assertThat(Run.pleat("csp", "graph", file, "a -> STOP", "--format=tgf").lines())
        .containsExactly("0 0", "1 1", "#", "0 1 a");
  }

  @Test
  void textInAGraphStaysText() throws IOException {
    Path file = script("channel say : {\"&lt;\"}");
    assertThat(Run.pleat("csp", "graph", file, "say?s -> STOP").lines())
        .contains("  0 -> 1 [label=\"say.\\\"&amp;lt;\\\"\"];");
  }

  @Test
  void anEndlessGraphIsRefused() throws IOException {
    Run run =
        Run.pleat("csp", "graph", script("UP(n) = a -> UP(n + 1)"), "UP(0)", "--max-states=9");
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.err()).contains("the limit of 9 states");
    assertThat(run.out()).isEmpty();
  }
}
