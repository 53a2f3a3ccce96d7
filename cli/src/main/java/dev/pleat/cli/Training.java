package dev.pleat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pleat.cli.run.RunShutdown;
import dev.pleat.cli.terminal.ExitCode;
import dev.pleat.cli.terminal.Terminal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the usual commands in one JVM, so that a launcher learns which classes to archive. */
final class Training {
  private static final List<List<String>> COMMANDS =
      List.of(
          List.of("count", "printer/printer.pleat"),
          List.of("expand", "printer/printer.pleat", "--sample", "2"),
          List.of("count", "system/system.pleat", "--feasible", "--json"),
          List.of("generate", "system/system.pleat"),
          List.of("count", "atm/atm.pleat"),
          List.of("generate", "atm/atm.pleat", "--schema", "operations", "--format", "jsonl"),
          List.of("check", "safe/safe.pleat"),
          List.of("plan", "safe/safe.pleat", "--schema", "alarm"));

  /** Exploring measures only classes from the class path, so it takes one of a library's. */
  private static final String STACK = "org.antlr.v4.runtime.misc.IntegerStack";

  private static final String CAMPAIGN =
      """
      model class "%s"
      instances stack : IntegerStack = new IntegerStack()
      observe stack.size()
      refusals RuntimeException
      schema walk = (stack.push({1, 2} as int) | stack.pop() | stack.toArray())^{1..8}
      """
          .formatted(STACK);

  private Training() {}

  /** The one argument is the folder of examples. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    RunShutdown.exit(run(Path.of(arguments[0]), new PrintWriter(System.err, true, UTF_8)));
  }

  /** The worst exit code of the commands. */
  static int run(Path examples, PrintWriter err) throws IOException, ClassNotFoundException {
    Terminal terminal = new Terminal(OutputStream.nullOutputStream(), err, false);
    int exit = ExitCode.DONE;
    for (List<String> command : COMMANDS) {
      List<String> words = new ArrayList<>(command);
      words.set(1, examples.resolve(words.get(1)).toString());
      exit = Math.max(exit, Main.run(terminal, words.toArray(String[]::new)));
    }
    return Math.max(exit, explore(terminal));
  }

  private static int explore(Terminal terminal) throws IOException, ClassNotFoundException {
    Path campaign = Files.writeString(Files.createTempFile("stack", ".pleat"), CAMPAIGN);
    try {
      URL jar = Class.forName(STACK).getProtectionDomain().getCodeSource().getLocation();
      String classPath = Path.of(URI.create(jar.toString())).toString();
      return Main.run(
          terminal, "explore", campaign.toString(), "--calls", "200", "--classpath", classPath);
    } finally {
      Files.delete(campaign);
    }
  }
}
