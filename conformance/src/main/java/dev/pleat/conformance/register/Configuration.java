package dev.pleat.conformance.register;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A location and what the registers hold. Values are numbered with the constants first; the others
 * are data, and only their equalities matter.
 */
record Configuration(int location, List<Integer> registers) {
  /** Stands in a register that is always written before it is read again. */
  static final int DEAD = -1;

  /** The distinct data in the registers, in order of appearance. */
  List<Integer> data(int constants) {
    return registers.stream().filter(value -> value >= constants).distinct().toList();
  }

  Configuration renamed(int constants, IntUnaryOperator renaming) {
    return new Configuration(
        location,
        registers.stream()
            .map(value -> value < constants ? value : renaming.applyAsInt(value))
            .toList());
  }

  /** The same for all configurations that differ only by a renaming of data. */
  Configuration canonical(int constants) {
    List<Integer> data = data(constants);
    return renamed(constants, value -> constants + data.indexOf(value));
  }

  /** The least number above the constants and all values held. */
  int firstUnused(int constants) {
    return registers.stream().map(value -> value + 1).reduce(constants, Math::max);
  }
}
