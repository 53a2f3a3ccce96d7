package dev.pleat.cli;

import static dev.pleat.cli.Run.pleat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.cli.terminal.Terminal;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");
  private static final Terminal SILENT =
      new Terminal(OutputStream.nullOutputStream(), new PrintWriter(Writer.nullWriter()), false);

  static Stream<String> commands() {
    return names(Main.commandLine(SILENT));
  }

  private static Stream<String> names(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().qualifiedName()),
        command.getSubcommands().values().stream().flatMap(HelpTest::names));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpFitsAndEndsWithExamplesThatParse(String command) {
    List<String> lines = pleat((Object[]) arguments(command + " --help")).lines();
    assertThat(lines).allMatch(line -> line.length() <= 100).contains("Examples:");
    List<String> examples = lines.subList(lines.indexOf("Examples:") + 1, lines.size());
    assertThat(examples).isNotEmpty().allMatch(line -> line.startsWith("  " + command));
    examples.forEach(example -> Main.commandLine(SILENT).parseArgs(arguments(example)));
  }

  private static String[] arguments(String line) {
    return WORD.matcher(line)
        .results()
        .map(word -> word.group())
        .skip(1)
        .takeWhile(word -> !word.equals(">"))
        .toArray(String[]::new);
  }

  @Test
  void completionKnowsTheOtherCommandsAndTheirOptions() {
    assertThat(pleat("completion").out()).contains("_picocli_pleat_csp_conforms", "--t-wise");
  }

  @Test
  void theLaunchersTrainOnCommandsThatSucceed() throws Exception {
    StringWriter err = new StringWriter();
    int exit = Training.run(Run.ROOT.resolve("examples"), new PrintWriter(err, true));
    assertThat(exit).as(err.toString()).isZero();
  }
}
