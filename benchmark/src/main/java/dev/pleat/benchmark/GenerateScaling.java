package dev.pleat.benchmark;

/** Twelve times as many tests, in the same 512 MB heap. */
final class GenerateScaling implements Benchmark {
  @Override
  public String name() {
    return "generate-scaling";
  }

  @Override
  public Job subject() {
    return AtmJobs.generate("upToSix", 6);
  }

  @Override
  public Job baseline() {
    return AtmJobs.generate("upToFive", 5);
  }

  @Override
  public double target() {
    return 13;
  }
}
