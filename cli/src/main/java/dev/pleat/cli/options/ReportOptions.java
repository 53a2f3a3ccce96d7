package dev.pleat.cli.options;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import dev.pleat.campaign.Output;
import dev.pleat.cli.terminal.Destination;
import dev.pleat.cli.terminal.Flags;
import dev.pleat.cli.terminal.Terminal;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.planning.Assessment;
import dev.pleat.report.HtmlReport;
import dev.pleat.suite.UndecidedPurposes;
import dev.pleat.suite.results.RunResults;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that ask for an HTML report. */
public final class ReportOptions {
  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also write a report: one HTML file that works offline.")
  private @Nullable Path report;

  @Option(
      names = "--results",
      paramLabel = "FILE",
      description = "Add the verdicts that `pleat run --json` wrote here; repeat it for shards.")
  private List<Path> resultsFiles = new ArrayList<>();

  private Optional<RunResults> results = Optional.empty();

  /** Whether the tests are needed one by one. */
  public boolean needsTests() {
    return report != null || !resultsFiles.isEmpty();
  }

  /** It follows {@link #check}. */
  public Optional<RunResults> results() {
    return results;
  }

  /** Finds the mistakes in these options before the long work begins, and reads the results. */
  public void check(Destination mainOutput) {
    if (report != null && mainOutput.isAt(report)) {
      throw mistake(report, "--report and -o name the same file", "give each its own");
    }
    for (Path file : resultsFiles) {
      if (mainOutput.isAt(file)) {
        throw mistake(file, "--results and -o name the same file", "give -o another file");
      }
    }
    results = Optional.of(resultsFiles).filter(not(List::isEmpty)).map(RunResults::readAll);
  }

  /**
   * Writes the report, if one was asked for. It follows {@link #check}.
   *
   * @param inputs the files that were read, with the campaign first
   */
  public void write(
      Assessment assessment, UndecidedPurposes undecided, List<Path> inputs, Terminal terminal) {
    int strangers =
        results.map(run -> run.verdicts() - run.of(assessment.tests()).size()).orElse(0);
    if (strangers > 0) {
      terminal
          .err()
          .println(
              resultsFiles.stream().map(Path::toString).collect(joining(", "))
                  + ": results left out, since no test here has their id and their steps: "
                  + strangers);
    }
    if (report == null) {
      return;
    }
    Path file = report;
    List<Path> read = Stream.concat(inputs.stream(), resultsFiles.stream()).toList();
    if (read.stream().anyMatch(input -> Destination.areSame(file, input))) {
      throw mistake(report, "the report would overwrite this input", "give --report another file");
    }
    HtmlReport page =
        HtmlReport.of(
            String.valueOf(inputs.get(0).getFileName()), assessment, results, undecided, Flags::of);
    Output.to(file)
        .write(
            read,
            out -> {
              page.write(out);
              return page;
            });
  }

  private static InvalidInputException mistake(Path file, String message, String hint) {
    return new InvalidInputException(Place.ofFile(file.toString()), message, hint);
  }
}
