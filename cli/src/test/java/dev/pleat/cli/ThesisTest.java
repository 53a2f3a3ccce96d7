package dev.pleat.cli;

import static dev.pleat.cli.Run.pleat;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The results of chapter 5 of Nogueira's thesis. Where it picks one of several shortest, we have
 * the least.
 */
class ThesisTest {
  private static final Path PURPOSES = Run.ROOT.resolve("examples/system/purposes.pleat");
  private static final Path SYSTEM = Run.ROOT.resolve("examples/system/system.csp");

  @TempDir Path folder;

  /** Each test's events up to where its purpose is met. */
  private static List<String> scenarios(Path campaign, String schema, int count) {
    Run run =
        pleat("generate", campaign, "--schema", schema, "--scenarios", count, "--format", "jsonl");
    assertThat(run.exit()).as(run.err()).isZero();
    return Pattern.compile("\"reached\":(\\d+)(.*)")
        .matcher(run.out())
        .results()
        .map(
            test ->
                Pattern.compile("put\":\"([^\"]+)")
                    .matcher(test.group(2))
                    .results()
                    .limit(Long.parseLong(test.group(1)))
                    .map(step -> step.group(1))
                    .collect(joining(" ")))
        .toList();
  }

  private Path campaign(String script, String lines) throws IOException {
    Files.writeString(folder.resolve("s.csp"), script);
    return Files.writeString(folder.resolve("c.pleat"), lines);
  }

  private Path onSystem(String purpose) throws IOException {
    return campaign(
        Files.readString(SYSTEM),
        "spec \"s.csp\" process \"SYSTEM\" inputs \"Inputs\" eager\npurpose p = \""
            + purpose
            + "\"\n");
  }

  @ParameterizedTest
  @CsvSource({
    "PT, a y b z",
    "PPT, a y b z",
    "PT2, a y b z",
    "PPT2, a y b z",
    "PT5, a y c",
    "PT6, b z",
    "PT7, b z",
    "PT8, a y a",
    "PT9, a y a y"
  })
  void eachPurposeHasTheScenarioOfTheThesis(String purpose, String scenario) {
    assertThat(scenarios(PURPOSES, purpose, 1)).containsExactly(scenario);
  }

  @Test
  void aThenYHasScenariosOfLengthsTwoFourFourAndSix() {
    assertThat(scenarios(PURPOSES, "ay", 4))
        .containsExactly("a y", "b y a y", "b z a y", "b y b y a y");
  }

  @Test
  void pt3OnlyRefusesAndPt4IsNondeterministic() throws IOException {
    assertThat(pleat("generate", onSystem("UNTIL(Sigma, {z}, REFUSE({1}))")).out())
        .contains("the purpose itself never reaches ACCEPT");
    Run pt4 =
        pleat(
            "check",
            onSystem(
                "UNTIL(Sigma, {y}, UNTIL(Sigma, {z}, ACCEPT({1}))) [] UNTIL(Sigma, {z}, REFUSE({1}))"));
    assertThat(pt4.exit()).isEqualTo(2);
    assertThat(pt4.err()).contains("c.pleat:2:14: this purpose is nondeterministic");
  }

  @Test
  void aPurposeThatNoScenarioMeetsSaysHowFarItGets() throws IOException {
    assertThat(pleat("generate", onSystem("un.{z} -> an.{x} -> ac.1 -> SKIP")).out())
        .contains("it gets furthest with <b, z>");
    assertThat(
            pleat(
                    "generate",
                    onSystem("an.{c} -> re.1 -> SKIP [] an.{a} -> an.{x} -> ac.1 -> SKIP"))
                .out())
        .contains("the first that it refuses is <c>");
    assertThat(pleat("check", onSystem("UNTL(Sigma, {y}, STOP)")).err())
        .contains("c.pleat:2:14:", "UNTIL");
  }

  @Test
  void theLibraryHasTheLawsOfTheThesisAndFindSeesWhatMatchsMisses() throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("laws.csp"),
            pleat("csp", "library").out()
                + """
        channel a, y, z
        A = {a, y, z}
        PT6 = MATCH(A, {z}, ACCEPT({2}), PT6)
        PT7 = UNTIL(A, {z}, ACCEPT({2}))
        M = MATCHS(A, <a, y>, ACCEPT({1}), M)
        assert PT6 [FD= PT7
        assert PT7 [FD= PT6
        assert PT7 [FD= RUN(diff(A, {z})) /\\ ANY({z}, ACCEPT({2}))
        assert not M :[has trace [T]]: <a, a, y, accept.1>
        assert FIND(A, <a, y>, ACCEPT({1})) :[has trace [T]]: <a, a, y, accept.1>
        assert FIND(A, <a, a, y>, ACCEPT({1})) :[has trace [T]]: <a, a, a, y, accept.1>
        """);
    Run run = pleat("csp", "check", script);
    assertThat(run.exit()).as(run.out() + run.err()).isZero();
  }

  @Test
  void aGeneratedTestFailsIut2AndNotIut1() throws IOException {
    String tests =
        pleat("generate", PURPOSES, "--schema", "PT2", "--format", "csp")
            .out()
            .replaceAll("(?m)^assert (SYSTEM|IUT1).*\n", "");
    assertThat(
            pleat(
                    "csp",
                    "check",
                    Files.writeString(
                        folder.resolve("1.csp"), tests.replace("Spec = SYSTEM", "Spec = IUT1")))
                .exit())
        .isZero();
    Run wrong =
        pleat(
            "csp",
            "check",
            Files.writeString(
                folder.resolve("2.csp"), tests.replace("Spec = SYSTEM", "Spec = IUT2")),
            "--json");
    assertThat(wrong.out()).contains("\"verdict\":\"fail\",\"trace\":[\"fail\"]");
  }

  @Test
  void aScriptsOwnAcceptIsNoMarkAndAnEndlessChannelHasTheEventsThatOccur() throws IOException {
    Path campaign =
        campaign(
            "channel accept\nchannel port : Int\nP = accept -> port!80 -> P",
            "spec \"s.csp\" process \"P\" inputs \"{accept}\"\npurpose p = \"FIND(Sigma, <port.80, accept>, ACCEPT({1}))\"");
    assertThat(scenarios(campaign, "p", 3)).containsExactly("accept port.80 accept");
  }

  @Test
  void callsMapOntoTheChannelsOfAnExistingScript() throws IOException {
    Path campaign =
        campaign(
            """
        channel coin, display : Int
        channel button : {1, 2}
        channel ask, ding, beep, soldOut
        VM(n) = n < 100 & coin?c -> ding -> VM(n + c) [] ask -> display!n -> VM(n)
             [] button.1 -> (if n >= 50 then beep -> VM(n - 50) else soldOut -> VM(n))
        """,
            """
        spec "s.csp" process "VM(0)" outputs "{ding}"
        enum Drink { tea }
        class Vending { coin(cents: Integer)  credit(): Integer  choose(drink: Drink): Boolean }
        instances vm : Vending
        values coin.cents = {20}
        map vm.coin to "coin"
        map vm.credit to "ask"
        map vm.credit -> * to "display"
        map vm.choose(tea) to "button.1"
        map vm.choose -> true to "beep"
        map vm.choose throws Poor to "soldOut"
        schema s = vm.choose(tea) throws Poor ; vm.choose(tea) -> true ; vm.credit()
        """);
    Run run = pleat("generate", campaign);
    assertThat(run.out())
        .as(run.err())
        .contains(
            """
          call    vm.choose(tea) throws Poor
          call    vm.coin(20)
          expect  ding
          expect  vm.coin returns
        """,
            "vm.choose(tea) -> true\n  call    vm.credit() -> 10\n");
  }
}
