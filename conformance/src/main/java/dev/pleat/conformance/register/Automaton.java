package dev.pleat.conformance.register;

import dev.pleat.diagnostic.Place;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** A register automaton as it was read. One without outputs is an acceptor. */
record Automaton(
    List<Symbol> inputs,
    List<Symbol> outputs,
    List<BigInteger> constants,
    List<BigInteger> initialValues,
    List<Location> locations,
    int initial) {

  record Symbol(String name, List<String> parameters) {
    int arity() {
      return parameters.size();
    }
  }

  record Location(Place place, String name, boolean accepting, List<Transition> leaving) {}

  /**
   * The assignments are simultaneous.
   *
   * @param symbol an index into the inputs, or else into the outputs
   * @param emitted the values of an output, in terms of the registers before the assignments
   */
  record Transition(
      Place place,
      boolean input,
      int symbol,
      Guard guard,
      Map<Integer, Operand> assignments,
      List<Operand> emitted,
      int target) {

    /** Where a register's next value comes from. */
    Operand source(int register) {
      return assignments.getOrDefault(register, new Operand(Operand.Kind.REGISTER, register));
    }
  }

  boolean isAcceptor() {
    return outputs.isEmpty();
  }
}
