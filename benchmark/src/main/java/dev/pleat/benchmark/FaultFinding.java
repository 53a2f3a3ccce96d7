package dev.pleat.benchmark;

import dev.pleat.benchmark.Row.Figure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;

/** A plan finds more seeded faults than the median of random walks with as many steps. */
record FaultFinding(String name) implements Benchmark {
  private static final List<Integer> BUDGETS = List.of(200, 400);
  private static final int TRIALS = 31;

  static Job plan(SeededSystem<?> system, int budget) {
    return Job.pleat(
        "plan " + budget + " steps for the " + system.name(),
        "\"end\":true",
        "plan",
        system.campaign(),
        "--cover",
        "faults",
        "--top-up",
        "--budget",
        String.valueOf(budget),
        "--format",
        "jsonl");
  }

  @Override
  public List<Row> measure() throws IOException, InterruptedException {
    List<Row> rows = new ArrayList<>();
    for (SeededSystem<?> system : SeededSystem.ALL) {
      for (int budget : BUDGETS) {
        rows.add(measure(system, budget));
      }
    }
    return rows;
  }

  private static Row measure(SeededSystem<?> system, int budget)
      throws IOException, InterruptedException {
    Job plan = plan(system, budget);
    List<?> found = system.found(plan.lines().stream().map(Script::read).toList(), budget);
    List<?> missed = system.faults().stream().filter(fault -> !found.contains(fault)).toList();
    System.err.println(plan.label() + " misses " + missed);
    Random random = new Random(1);
    List<Double> byChance = new ArrayList<>();
    for (int trial = 0; trial < TRIALS; trial++) {
      byChance.add((double) system.found(system.walks(budget, random), budget).size());
    }
    String unit = "of " + system.faults().size() + " faults";
    return new Row(
        new Figure(plan.label(), found.size(), unit),
        new Figure("the median random walk", Race.median(byChance), unit),
        OptionalDouble.of(1),
        Row.Side.MORE_THAN);
  }
}
