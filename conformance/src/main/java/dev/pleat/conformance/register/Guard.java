package dev.pleat.conformance.register;

import java.util.List;
import java.util.stream.Stream;

/** Equalities and disequalities, joined by "and" and "or". */
sealed interface Guard {
  Guard TRUE = new Junction(true, List.of());

  boolean holds(List<Integer> registers, List<Integer> arguments);

  Stream<Operand> operands();

  record Comparison(Operand left, boolean equal, Operand right) implements Guard {
    @Override
    public boolean holds(List<Integer> registers, List<Integer> arguments) {
      return (left.value(registers, arguments) == right.value(registers, arguments)) == equal;
    }

    @Override
    public Stream<Operand> operands() {
      return Stream.of(left, right);
    }
  }

  /** Holds if all its parts do or, without {@code all}, if any does. */
  record Junction(boolean all, List<Guard> parts) implements Guard {
    @Override
    public boolean holds(List<Integer> registers, List<Integer> arguments) {
      for (Guard part : parts) {
        if (part.holds(registers, arguments) != all) {
          return !all;
        }
      }
      return all;
    }

    @Override
    public Stream<Operand> operands() {
      return parts.stream().flatMap(Guard::operands);
    }
  }
}
