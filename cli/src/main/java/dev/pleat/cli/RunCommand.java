package dev.pleat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.runner.ResetFailure;
import dev.pleat.runner.Setup;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.objects.BindingFailure;
import dev.pleat.runner.suite.RunSummary;
import dev.pleat.runner.suite.SuiteRunner;
import dev.pleat.suite.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "run",
    description = "Runs a suite, or a campaign's tests, against a system.",
    footer = {
      "  pleat run bank.jsonl --command 'python3 bank.py'",
      "  pleat run bank.pleat --class com.acme.Atm --classpath target/classes"
    })
final class RunCommand implements Callable<Integer> {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  private final Terminal terminal;
  private final AtomicLong done = new AtomicLong();
  private long undecided;

  @Mixin private RunSystem system = new RunSystem();

  @Option(
      names = "--timeout",
      paramLabel = "S",
      converter = Seconds.class,
      description = "Seconds to wait for each reply. Default: 10.")
  private Duration timeout = Setup.DEFAULT_TIMEOUT;

  @Option(
      names = "--retries",
      paramLabel = "N",
      converter = NotNegative.class,
      description = "Run an inconclusive test again up to N times. Default: 0.")
  private int retries;

  @Option(
      names = "--repeats",
      paramLabel = "N",
      converter = Positive.class,
      description = "Run each test N times; it fails if any run does. Default: 1.")
  private int repeats = 1;

  @Option(
      names = "--max-inconclusive",
      paramLabel = "P%",
      converter = Percent.class,
      description = "Fail if a larger share of the tests is inconclusive.")
  private BigDecimal maxInconclusive = HUNDRED;

  @Option(
      names = "--workers",
      paramLabel = "N",
      converter = Positive.class,
      description = "Copies of the system to test side by side. Default: 1.")
  private int workers = 1;

  @Option(
      names = "--junit-xml",
      paramLabel = "FILE",
      description = "Also write a report for a CI server.")
  private @Nullable Path junitXml;

  @Option(names = "--json", description = "Print the totals and each test's result as JSON.")
  private boolean json;

  @Mixin private Destination destination = new Destination();
  @Mixin private RunTests tests = new RunTests();

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    system.check();
    if (junitXml != null && destination.isAt(junitXml)) {
      throw new InvalidInputException(tests.place(), "-o and --junit-xml name the same file");
    }
    RunTests.Chosen chosen = tests.choose(terminal.err());
    if (chosen.unmet()) {
      return ExitCode.FAILED;
    }
    // The files are opened first, so that no long run ends at one that cannot be written.
    return exitCode(destination.write(terminal.out(), chosen.files(), out -> report(chosen, out)));
  }

  private RunSummary report(RunTests.Chosen chosen, OutputStream out) throws IOException {
    if (!json) {
      RunSummary summary = runWithXml(chosen, result -> {});
      out.write(RunReport.of(summary).getBytes(UTF_8));
      return summary;
    }
    try (RunSpool spool = new RunSpool()) {
      RunJson report = new RunJson(spool);
      RunSummary summary = runWithXml(chosen, report::add);
      report.write(summary, out);
      return summary;
    }
  }

  private RunSummary runWithXml(RunTests.Chosen chosen, Consumer<TestResult> listener)
      throws IOException {
    if (junitXml == null) {
      return run(chosen, listener);
    }
    return new Destination(junitXml)
        .write(
            terminal.out(),
            chosen.files(),
            out -> {
              try (RunSpool spool = new RunSpool()) {
                RunJUnitXml report = new RunJUnitXml(spool);
                RunSummary summary = run(chosen, listener.andThen(report::add));
                report.write(String.valueOf(chosen.files().get(0).getFileName()), summary, out);
                return summary;
              }
            });
  }

  private RunSummary run(RunTests.Chosen chosen, Consumer<TestResult> listener) throws IOException {
    ClassLoader own = Thread.currentThread().getContextClassLoader();
    UserClasses classes = tests.classes();
    // The threads that call the system inherit it, and frameworks look there for services.
    Thread.currentThread().setContextClassLoader(classes);
    try (RunShutdown shutdown = new RunShutdown(terminal.err());
        SuiteRunner runner =
            new SuiteRunner(
                new Setup(
                    system.system(classes, shutdown),
                    system.reference(classes, shutdown),
                    chosen.guide(),
                    timeout,
                    retries,
                    repeats),
                workers)) {
      if (system.hasJava()) {
        prepare(runner, chosen);
      }
      try (Progress unused = new Progress(terminal, "test", chosen.size(), done::get);
          Stream<Outcome> outcomes = chosen.outcomes().get()) {
        return runner.run(
            RunTests.testsOf(outcomes.peek(this::countUnrun)),
            listener.andThen(result -> done.incrementAndGet()));
      }
    } catch (ResetFailure | BindingFailure e) {
      throw new InvalidInputException(tests.place(), String.valueOf(e.getMessage()));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }

  private void prepare(SuiteRunner runner, RunTests.Chosen chosen) {
    try (Stream<Outcome> outcomes = chosen.outcomes().get()) {
      runner.prepare(RunTests.testsOf(outcomes));
    } catch (BindingFailure | InvalidInputException | LimitException e) {
      throw e;
    } catch (RuntimeException | AssertionError | LinkageError e) {
      throw new InvalidInputException(
          tests.place(), "cannot prepare the system for these tests: " + e);
    }
  }

  private void countUnrun(Outcome outcome) {
    undecided += outcome instanceof Outcome.Undecided ? 1 : 0;
    done.addAndGet(outcome instanceof Outcome.TestCase ? 0 : 1);
  }

  private int exitCode(RunSummary summary) {
    BigDecimal cap = maxInconclusive.multiply(BigDecimal.valueOf(summary.tests()));
    boolean pastCap =
        BigDecimal.valueOf(summary.inconclusive()).multiply(HUNDRED).compareTo(cap) > 0;
    if (pastCap) {
      terminal
          .err()
          .println("pleat: more than " + maxInconclusive + "% of the tests were inconclusive");
    } else if (summary.passed() + summary.failed() == 0) {
      terminal
          .err()
          .println(
              summary.tests() == 0 ? "pleat: there was no test to run" : "pleat: no test passed");
    }
    if (undecided > 0) {
      terminal
          .err()
          .println(
              "pleat: "
                  + Figures.counted(undecided, "purpose")
                  + " stayed undecided; raise --max-states");
    }
    if (summary.failed() > 0 || pastCap) {
      return ExitCode.FAILED;
    }
    return undecided > 0 ? ExitCode.LIMIT : summary.passed() == 0 ? ExitCode.FAILED : ExitCode.DONE;
  }

  static final class Seconds implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      long millis =
          text.matches("[0-9]{0,8}\\.?[0-9]{1,3}s?") && text.length() < 10
              ? new BigDecimal(text.replace("s", "")).movePointRight(3).longValue()
              : 0;
      if (millis == 0) {
        throw new TypeConversionException(
            "'" + text + "' is not a number of seconds above 0, such as 10 or 0.5");
      }
      return Duration.ofMillis(millis);
    }
  }

  static final class Percent implements ITypeConverter<BigDecimal> {
    @Override
    public BigDecimal convert(String text) {
      // Without its sign, 0.5 could mean a half.
      if (!text.matches("0|100(\\.0+)?%|([0-9]{1,2}|[0-9]{0,2}\\.[0-9]+)%")) {
        throw new TypeConversionException("'" + text + "' is not a percentage from 0% to 100%");
      }
      return new BigDecimal(text.replace("%", ""));
    }
  }
}
