package dev.pleat.benchmark;

import java.io.IOException;
import java.util.List;

/** Measures one or more targets. */
interface Benchmark {
  /** What {@code benchmark/run} calls it. */
  String name();

  List<Row> measure() throws IOException, InterruptedException;
}
