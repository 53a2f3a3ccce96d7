package dev.pleat.benchmark;

import dev.pleat.benchmark.Row.Figure;
import java.io.IOException;
import java.util.List;
import java.util.OptionalDouble;

/** The targets of the CSP engine. */
final class CspBenchmarks {
  private static final OptionalDouble NO_TARGET = OptionalDouble.empty();

  private CspBenchmarks() {}

  /** Time and memory against Spin, on the same graph. */
  record AgainstSpin(String name) implements Benchmark {
    @Override
    public List<Row> measure() throws IOException, InterruptedException {
      Job ours = CspJobs.check("phils", 12);
      Job spin = CspJobs.spin(12, ours.number("states"));
      Row memory = new Row(peak(ours), peak(spin), 1);
      return List.of(Race.time(ours, spin, OptionalDouble.of(0.7)), memory);
    }
  }

  /** Time may grow half as fast again as the number of transitions. */
  record Scaling(String name) implements Benchmark {
    @Override
    public List<Row> measure() throws IOException, InterruptedException {
      Job large = CspJobs.check("phils", 13);
      Job small = CspJobs.check("phils", 11);
      double growth = (double) large.number("transitions") / small.number("transitions");
      return List.of(Race.time(large, small, OptionalDouble.of(1.5 * growth)));
    }
  }

  /** Deadlock freedom and a refinement of the scheduler and the buffers, each at two sizes. */
  record Networks(String name) implements Benchmark {
    @Override
    public List<Row> measure() throws IOException, InterruptedException {
      return List.of(
          Race.time(CspJobs.check("scheduler", 16), CspJobs.check("scheduler", 14), NO_TARGET),
          Race.time(CspJobs.check("buffers", 14), CspJobs.check("buffers", 12), NO_TARGET));
    }
  }

  /** Sampled tests from a large specification, beside one check of it. */
  record Generating(String name) implements Benchmark {
    @Override
    public List<Row> measure() throws IOException, InterruptedException {
      return List.of(Race.time(CspJobs.sampleCounters(), CspJobs.checkCounters(), NO_TARGET));
    }
  }

  private static Figure peak(Job job) throws IOException, InterruptedException {
    return new Figure(job.label() + ", peak memory", job.peakMegabytes(), "MB");
  }
}
