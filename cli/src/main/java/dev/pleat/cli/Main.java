package dev.pleat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It turns every failure into a message and an exit code. */
@Command(
    name = "pleat",
    description = "Unfolds one-line test schemas into sound tests.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    versionProvider = Main.Version.class)
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Not System.out, which would swallow a full disk or a closed pipe.
    Terminal terminal =
        new Terminal(
            new FileOutputStream(FileDescriptor.out),
            new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8),
            Boolean.getBoolean("pleat.terminal"));
    // What a system under test prints must not mix with the results.
    System.setOut(System.err);
    RunShutdown.exit(run(terminal, arguments));
  }

  static int run(Terminal terminal, String... arguments) {
    CommandLine commands =
        new CommandLine(new Main())
            .addSubcommand(new CheckCommand(terminal))
            .addSubcommand(new CountCommand(terminal))
            .addSubcommand(new ExpandCommand(terminal))
            .addSubcommand(new GenerateCommand(terminal))
            .addSubcommand(new PlanCommand(terminal))
            .addSubcommand(new CoverCommand(terminal))
            .addSubcommand(new RunCommand(terminal))
            .addSubcommand(new ModelCommand(terminal))
            .addSubcommand(CspCommand.withSubcommands(terminal))
            .addSubcommand(FsmCommand.withSubcommands(terminal))
            .setOut(new PrintWriter(terminal.out(), true, UTF_8))
            .setErr(terminal.err())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((mistake, unused) -> misused(mistake, terminal.err()))
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> failed(failure, terminal.err()));
    try {
      return commands.execute(arguments);
    } catch (OutOfMemoryError e) {
      terminal.err().println("pleat: out of memory; give it more, as in PLEAT_OPTS=-Xmx8g");
      return ExitCode.LIMIT;
    }
  }

  private static int misused(ParameterException mistake, PrintWriter err) {
    CommandLine command = mistake.getCommandLine();
    err.println("pleat: " + mistake.getMessage());
    if (!UnmatchedArgumentException.printSuggestions(mistake, err)) {
      err.print(command.getHelp().fullSynopsis());
    }
    err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.BAD_INPUT;
  }

  private static int failed(Exception failure, PrintWriter err) {
    if (failure instanceof InvalidInputException invalid) {
      err.println(invalid.getMessage());
      if (invalid.diagnostics().size() > 1) {
        err.println(invalid.diagnostics().size() + " errors");
      }
      return ExitCode.BAD_INPUT;
    }
    if (failure instanceof LimitException) {
      err.println(failure.getMessage());
      return ExitCode.LIMIT;
    }
    if (failure instanceof Destination.ReaderLeft) {
      return ExitCode.CLOSED_PIPE;
    }
    StackTraceElement[] trace = failure.getStackTrace();
    err.println(
        "pleat: a defect in Pleat itself: "
            + failure
            + (trace.length == 0 ? "" : " in " + trace[0]));
    return ExitCode.DEFECT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"pleat " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
