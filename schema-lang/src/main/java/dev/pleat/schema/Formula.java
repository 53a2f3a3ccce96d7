package dev.pleat.schema;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Operation;
import dev.pleat.model.Value;
import java.util.List;

/**
 * A well-typed condition, or a part of one. Numbers are exact. Division floors, and takes integers
 * only, as does the remainder; a comparison that divides by zero is false.
 */
public sealed interface Formula {
  Place place();

  /** A literal. Values other than numbers meet only {@code ==} and {@code !=}. */
  record Constant(Place place, Value value) implements Formula {}

  /** The value of a variable. */
  record Use(Place place, Variable variable) implements Formula {}

  /** {@code not C}. */
  record Not(Place place, Formula operand) implements Formula {}

  /** {@code C and D and …}. */
  record All(Place place, List<Formula> parts) implements Formula {}

  /** {@code C or D or …}; and {@code C implies D}, as {@code not C or D}. */
  record Any(Place place, List<Formula> parts) implements Formula {}

  /** A sum, difference, product, quotient or remainder; {@code -x} is {@code 0 - x}. */
  record Arithmetic(Place place, Operator operator, Formula left, Formula right)
      implements Formula {}

  /** A comparison. Numbers compare by size, so 1.0 equals 1. */
  record Comparison(Place place, Relation relation, Formula left, Formula right)
      implements Formula {}

  /**
   * {@code count(X)}: the waypoints that one of the templates holds. An empty list of values in a
   * pattern is any value, and a pattern that demands no answer holds a call with any answer.
   */
  record Count(Place place, List<Template> templates) implements Formula {}

  /** {@code sum(op.parameter)}. An argument that is no number, such as null, adds nothing. */
  record Sum(Place place, List<Argument> arguments) implements Formula {}

  /** {@code length}: the number of waypoints. */
  record Length(Place place) implements Formula {}

  /** {@code distinct(op.parameter)}: no value twice. */
  record Distinct(Place place, List<Argument> arguments) implements Formula {}

  /** A parameter, from 0, of one of the operations that have a name. */
  record Argument(Operation operation, int index) {}

  /** {@code + - * / %}. */
  enum Operator {
    PLUS,
    MINUS,
    TIMES,
    DIVIDED_BY,
    MODULO
  }

  /** {@code == != < <= > >=}. */
  enum Relation {
    EQUAL,
    UNEQUAL,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST
  }
}
