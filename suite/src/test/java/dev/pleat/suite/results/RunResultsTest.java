package dev.pleat.suite.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunResultsTest {
  private static final String RUN =
      """
      {"failed":1,"failures":[{"tests":1,"firstIds":["t-1."]}],"tests":[
       {"id":"gone","verdict":"pass"},
       {"id":"t-1.","verdict":"fail","at":1,"allowed":"thé","seen":"silence"}]}\
      """;

  @TempDir Path folder;

  private RunResults read(String text, Charset charset) throws IOException {
    return RunResults.read(Files.writeString(folder.resolve("run.json"), text, charset));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void verdictsAreFoundByIdHoweverTheShellSavedThem(String charset) throws IOException {
    RunResults results = read("\uFEFF" + RUN + "\r\n", Charset.forName(charset));
    TestCase test = new TestCase("t-1.", "s", List.of(), 0, List.of(), Allowed.SILENCE);

    assertThat(results.of("t-0.")).isEmpty();
    assertThat(results.of("t-1."))
        .contains(new TestRun("fail", 1, false, "thé", "silence", false, "", Optional.empty()));
    assertThat(results.verdicts()).isEqualTo(2);
    assertThat(results.of(List.of(test))).isEmpty();
  }

  @Test
  void shardsAreJoinedUnlessTheyShareATest() throws IOException {
    Path first = Files.writeString(folder.resolve("1.json"), RUN);
    Path second =
        Files.writeString(
            folder.resolve("2.json"),
            "{\"stopped\":\"why\",\"tests\":[{\"id\":\"u\",\"verdict\":\"pass\"}]}");
    RunResults both = RunResults.readAll(List.of(second, first));

    assertThat(both.ids(run -> true)).containsExactly("u", "gone", "t-1.");
    assertThat(both.stopped()).contains("why");
    assertThatThrownBy(() -> RunResults.readAll(List.of(first, second, first)))
        .hasMessageContaining("has gone too");
  }

  @Test
  void aResultBelongsToTheStepsThatRan() {
    TestCase test = new TestCase("t", "s", List.of(), 0, List.of(), Allowed.SILENCE);
    TestRun passed =
        new TestRun(
            "pass", -1, false, "", "", false, TestRun.fingerprintOf(test), Optional.empty());
    RunResults results = new RunResults(Map.of("t", passed), Optional.empty(), false);
    assertThat(results.of(test)).contains(passed);
    assertThat(results.of(test.with(List.of(), Allowed.NOTHING))).isEmpty();
    assertThat(results.of(test.with(List.of(Step.Call.of("c", "get", List.of())), Allowed.SILENCE)))
        .isEmpty();
  }

  @Test
  void whatIsWrittenIsRead() throws IOException {
    TestRun flaky =
        new TestRun(
            "flaky",
            3,
            false,
            "\"a\"",
            "b\n",
            true,
            "0f",
            Optional.of(
                new TestRun.Detour(List.of(new ShownStep("c.get()", "c", true, "tea")), 1)));
    Path file = folder.resolve("run.json");
    new RunResults(Map.of("f", flaky, "u", TestRun.UNDECIDED), Optional.of("no database"), false)
        .write(file);
    RunResults read = RunResults.read(file);

    assertThat(read.of("f")).contains(flaky);
    assertThat(read.ids(TestRun::isUndecided)).containsExactly("u");
    assertThat(read.stopped()).contains("no database");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 passed",
        "{\"format\":\"pleat-suite\",\"version\":1}",
        "{\"tests\":[1]}",
        "{\"tests\":[{\"id\":\"a\",\"verdict\":\"fine\"}]}",
        "{\"tests\":[]}{\"tests\":[]}"
      })
  void anotherFileIsRefusedWithHowToGetTheRightOne(String text) {
    assertThatThrownBy(() -> read(text, UTF_8))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("run the suite, and save what the JSON format gives");
  }

  @Test
  void aFileThatIsCutAnywhereIsRefused() {
    for (int length = 0; length < RUN.length(); length++) {
      String start = RUN.substring(0, length);
      assertThatThrownBy(() -> read(start, UTF_8)).isInstanceOf(InvalidInputException.class);
    }
  }
}
