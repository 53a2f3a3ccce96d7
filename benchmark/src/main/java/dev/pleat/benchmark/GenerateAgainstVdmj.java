package dev.pleat.benchmark;

/** Generating 271,452 tests, against VDMJ merely listing the same sequences. */
final class GenerateAgainstVdmj implements Benchmark {
  @Override
  public String name() {
    return "generate-vdmj";
  }

  @Override
  public Job subject() {
    return AtmJobs.generate("upToFive", 5);
  }

  @Override
  public Job baseline() {
    return AtmJobs.vdmj();
  }

  @Override
  public double target() {
    return 3;
  }
}
