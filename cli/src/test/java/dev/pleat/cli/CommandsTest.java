package dev.pleat.cli;

import static dev.pleat.cli.Run.ATM;
import static dev.pleat.cli.Run.pleat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  private static final String BOX =
      "class Box {\n  put(n: Integer): Integer\n}\ninstances a : Box\nvalues put.n = {1, 2}\n";
  private static final String ECHO =
      "datatype Box = a\nchannel put, put_return : Box.Int\nP = put.a?n -> put_return.a!(n * 2) -> P\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void countsTheFiguresOfTheTobiasPaper() {
    assertThat(pleat("count", ATM, "--json").out())
        .startsWith(
            """
            {"schemas":[{"name":"amounts","purposes":"2"},{"name":"machines","purposes":"4"},\
            {"name":"repeated","purposes":"2"},{"name":"operations","purposes":"156"},""");
  }

  @Test
  void listsOnePurposeALine() {
    assertThat(pleat("expand", ATM, "--schema", "repeated").lines())
        .containsExactly("ATM1.debitAccnt(400)", "ATM1.debitAccnt(400) ; ATM1.debitAccnt(400)");
  }

  @Test
  void theBytesDependOnNeitherEngineNorThreads() {
    Run shared =
        pleat(
            "generate",
            ATM,
            "--schema",
            "operations",
            "--schema",
            "paidOut",
            "--format",
            "jsonl",
            "--threads",
            5);
    Run reference =
        pleat(
            "generate",
            ATM,
            "--schema",
            "operations",
            "--schema",
            "paidOut",
            "--format",
            "jsonl",
            "--threads",
            1,
            "--engine",
            "refinement");
    assertThat(shared.lines()).hasSize(156 + 39 + 2);
    assertThat(shared).isEqualTo(reference);
  }

  @Test
  void anInfiniteInputTakesTheCampaignsValuesAndAnOutputIsNotCutDown() throws IOException {
    write("echo.csp", ECHO);
    Path campaign =
        write(
            "echo.pleat",
            BOX + "spec \"echo.csp\" process \"P\"\nschema s = a.put(7) ; put_return.a.4\n");
    assertThat(pleat("generate", campaign).out())
        .contains("a.put(7) -> 14\n  call    a.put(2) -> 4\n");
  }

  @Test
  void aCallThatIsNoEventIsReportedWithTheOtherErrors() throws IOException {
    write("echo.csp", ECHO.replace("Box.Int", "Box.{0..4}"));
    Run run =
        pleat(
            "check",
            write(
                "echo.pleat",
                BOX
                    + "spec \"echo.csp\" process \"P\"\nschema s = a.put(7)\nschema t = a.pat(1)\n"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err())
        .contains("echo.pleat:7:12: this is no event", "echo.pleat:8:14", "did you mean 'put'?");
  }

  @Test
  void aMissingFileIsReportedWhereItIsNamed() throws IOException {
    Run run = pleat("check", write("lost.pleat", "model \"nowhere.uml\"\nschema s = a.put(1)\n"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err())
        .contains("lost.pleat:1:", "there is no file")
        .doesNotContain("lost.pleat:2:");
  }

  @Test
  void theFormatFollowsTheExtension() throws IOException {
    Path campaign = write("box.pleat", BOX + "schema s = put\n");
    assertThat(pleat("generate", campaign, "-o", folder.resolve("suite.jsonl")).out()).isEmpty();
    assertThat(folder.resolve("suite.jsonl")).content().startsWith("{\"format\":\"pleat-suite\"");
  }

  @Test
  void neverOverwritesItsOwnInput() throws IOException {
    Path script = write("echo.csp", ECHO);
    Path campaign = write("echo.pleat", BOX + "spec \"echo.csp\" process \"P\"\nschema s = put\n");
    assertThat(pleat("generate", campaign, "-o", script).exit()).isEqualTo(2);
    assertThat(script).hasContent(ECHO);
  }

  @Test
  void theExitCodeTellsNoTestFromALimit() throws IOException {
    assertThat(
            pleat("generate", Run.ROOT.resolve("examples/system/system.pleat"), "--schema", "never")
                .exit())
        .isEqualTo(1);
    assertThat(pleat("generate", ATM, "--schema", "largeDebit", "--max-states", 3).exit())
        .isEqualTo(3);
    Run huge = pleat("generate", write("huge.pleat", BOX + "schema s = put^100\n"));
    assertThat(huge.exit()).isEqualTo(3);
    assertThat(huge.err()).contains("about 1.27 x 10^30 purposes");
  }

  @Test
  void aWrongSchemaOrOptionGetsTheNearestName() {
    assertThat(pleat("count", ATM, "--schema", "operatoins").err())
        .contains("did you mean 'operations'?");
    Run run = pleat("count", ATM, "--jsno");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("--json");
  }
}
