package dev.pleat.conformance.register;

import java.util.List;

/** Where a transition takes a value from. The value of a constant is its index. */
record Operand(Kind kind, int index) {
  enum Kind {
    CONSTANT,
    REGISTER,
    PARAMETER
  }

  int value(List<Integer> registers, List<Integer> arguments) {
    return switch (kind) {
      case CONSTANT -> index;
      case REGISTER -> registers.get(index);
      case PARAMETER -> arguments.get(index);
    };
  }
}
