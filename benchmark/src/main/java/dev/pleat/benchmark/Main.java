package dev.pleat.benchmark;

import java.io.IOException;
import java.util.List;

/** Prints a Markdown table. Exits with 1 if a target is missed, and 2 if it cannot be measured. */
public final class Main {
  private static final List<Benchmark> ALL =
      List.of(new GenerateAgainstVdmj(), new GenerateScaling(), new CountScaling());

  private Main() {}

  public static void main(String[] names) throws InterruptedException {
    System.exit(run(List.of(names)));
  }

  static int run(List<String> names) throws InterruptedException {
    List<String> known = ALL.stream().map(Benchmark::name).toList();
    if (!known.containsAll(names)) {
      System.err.println(
          "usage: benchmark/run [NAME...], where the names are " + String.join(", ", known));
      return 2;
    }
    System.out.println(Result.HEADER);
    int exit = 0;
    for (Benchmark benchmark : ALL) {
      if (names.isEmpty() || names.contains(benchmark.name())) {
        try {
          Result result = Result.measure(benchmark);
          System.out.println(result.row());
          exit = Math.max(exit, result.met() ? 0 : 1);
        } catch (IOException e) {
          System.err.println(benchmark.name() + ": " + e.getMessage());
          exit = 2;
        }
      }
    }
    return exit;
  }
}
