package dev.pleat.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/**
 * A campaign, and a simulator of its system into which faults can be put.
 *
 * @param simulator makes a fresh one that has the given faults
 */
record SeededSystem<F>(
    String name, String campaign, List<F> faults, Function<Set<F>, Simulator> simulator) {
  static final SeededSystem<AtmSimulator.Fault> ATM =
      new SeededSystem<>(
          "ATM", "examples/atm/atm.pleat", List.of(AtmSimulator.Fault.values()), AtmSimulator::new);

  static final List<SeededSystem<?>> ALL =
      List.of(
          ATM,
          new SeededSystem<>(
              "library",
              "benchmark/cases/library.pleat",
              List.of(LibrarySimulator.Fault.values()),
              LibrarySimulator::new),
          new SeededSystem<>(
              "microwave",
              "benchmark/cases/microwave.pleat",
              List.of(MicrowaveSimulator.Fault.values()),
              MicrowaveSimulator::new));

  /** Random walks of exactly so many steps in all. */
  List<Script> walks(int budget, Random random) {
    List<Script> walks = new ArrayList<>();
    int left = budget;
    while (left > 0) {
      Script walk = Script.walk(simulator.apply(Set.of()), left, random);
      walks.add(walk);
      left -= walk.steps().size();
    }
    return walks;
  }

  /**
   * The faults that make some test fail, each tried alone.
   *
   * @throws IOException if the tests are over budget, or the right system fails one
   */
  List<F> found(List<Script> tests, int budget) throws IOException {
    int steps = tests.stream().mapToInt(test -> test.steps().size()).sum();
    if (steps > budget) {
      throw new IOException(name + ": " + steps + " steps exceed the budget of " + budget);
    }
    for (Script test : tests) {
      if (!test.passesOn(simulator.apply(Set.of()))) {
        List<String> events = test.steps().stream().map(Script.Step::event).toList();
        throw new IOException(name + ": the right system fails " + events);
      }
    }
    return faults.stream()
        .filter(f -> tests.stream().anyMatch(test -> !test.passesOn(simulator.apply(Set.of(f)))))
        .toList();
  }
}
