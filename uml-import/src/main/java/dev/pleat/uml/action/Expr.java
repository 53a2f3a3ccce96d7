package dev.pleat.uml.action;

import dev.pleat.model.Value;

/** A guard or a value. Nothing says yet that its names exist or that its types agree. */
public sealed interface Expr {

  /** An integer, a Boolean, a string or null. */
  record Literal(Value value) implements Expr {}

  /** A parameter, an attribute, a literal or an instance. */
  record Name(String name) implements Expr {}

  /**
   * {@code Tray.upper} or {@code Tray::upper}; the owner {@code this} stands for {@code self} too.
   */
  record Qualified(String owner, String name) implements Expr {}

  /** The whole guard {@code else}. */
  record Else() implements Expr {}

  /** A negated condition. */
  record Not(Expr operand) implements Expr {}

  /** {@code -x} is {@code 0 - x}, and {@code a implies b} is {@code not a or b}. */
  record Binary(Operator operator, Expr left, Expr right) implements Expr {}

  /** Each prints as CSPm spells it. */
  enum Operator {
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    DIVIDED_BY("/"),
    MODULO("%"),
    EQUAL("=="),
    UNEQUAL("!="),
    LESS("<"),
    AT_MOST("<="),
    GREATER(">"),
    AT_LEAST(">="),
    AND("and"),
    OR("or");

    private final String spelling;

    Operator(String spelling) {
      this.spelling = spelling;
    }

    public boolean compares() {
      return compareTo(EQUAL) >= 0 && compareTo(AT_LEAST) <= 0;
    }

    @Override
    public String toString() {
      return spelling;
    }
  }
}
