package dev.pleat.benchmark;

/** Counting never lists a family, so its size hardly matters. */
final class CountScaling implements Benchmark {
  @Override
  public String name() {
    return "count-scaling";
  }

  @Override
  public Job subject() {
    return AtmJobs.count("upTo200", 200);
  }

  @Override
  public Job baseline() {
    return AtmJobs.count("upToTwo", 2);
  }

  @Override
  public double target() {
    return 1.5;
  }
}
