package dev.pleat.benchmark;

/** A speed target: one job takes at most so many times as long as another. */
interface Benchmark {
  /** What {@code benchmark/run} calls it. */
  String name();

  Job subject();

  Job baseline();

  /** The largest ratio of the subject's time to the baseline's that meets the target. */
  double target();
}
