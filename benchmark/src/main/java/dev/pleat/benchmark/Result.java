package dev.pleat.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The median times of a benchmark's two jobs, in seconds. */
record Result(Benchmark benchmark, double subject, double baseline) {
  static final String HEADER =
      """
      | Benchmark | Job | Time | Against | Time | Ratio | Target | Result |
      | --- | --- | ---: | --- | ---: | ---: | ---: | --- |""";

  private static final int RUNS = 5;

  /** The two jobs take turns, so that a change in the machine's load falls on both. */
  static Result measure(Benchmark benchmark) throws IOException, InterruptedException {
    benchmark.subject().verify();
    benchmark.baseline().verify();
    List<Double> subject = new ArrayList<>();
    List<Double> baseline = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      subject.add(benchmark.subject().seconds());
      baseline.add(benchmark.baseline().seconds());
    }
    return new Result(benchmark, median(subject), median(baseline));
  }

  /** The middle one of an odd number of times. */
  static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  boolean met() {
    return subject / baseline <= benchmark.target();
  }

  String row() {
    return String.format(
        Locale.ROOT,
        "| %s | %s | %.2f s | %s | %.2f s | %.2f | at most %.1f | %s |",
        benchmark.name(),
        benchmark.subject().label(),
        subject,
        benchmark.baseline().label(),
        baseline,
        subject / baseline,
        benchmark.target(),
        met() ? "met" : "missed");
  }
}
