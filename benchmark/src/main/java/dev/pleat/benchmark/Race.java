package dev.pleat.benchmark;

import dev.pleat.benchmark.Row.Figure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** A target of speed: one job takes at most so many times as long as another. */
record Race(String name, Job subject, Job baseline, double target) implements Benchmark {
  private static final int RUNS = 5;

  @Override
  public List<Row> measure() throws IOException, InterruptedException {
    return List.of(time(subject, baseline, OptionalDouble.of(target)));
  }

  /** The two jobs take turns, so that a change in the machine's load falls on both. */
  static Row time(Job subject, Job baseline, OptionalDouble target)
      throws IOException, InterruptedException {
    subject.verify();
    baseline.verify();
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      ours.add(subject.seconds());
      theirs.add(baseline.seconds());
    }
    return new Row(
        Figure.seconds(subject.label(), median(ours)),
        Figure.seconds(baseline.label(), median(theirs)),
        target);
  }

  /** The middle one of an odd number of figures. */
  static double median(List<Double> figures) {
    return figures.stream().sorted().toList().get(figures.size() / 2);
  }
}
