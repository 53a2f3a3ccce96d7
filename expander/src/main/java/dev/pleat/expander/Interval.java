package dev.pleat.expander;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;

import dev.pleat.schema.Formula.Operator;
import dev.pleat.schema.Formula.Relation;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;

/** The numbers from one to another. Arithmetic never loses a result, and is exact on points. */
record Interval(BigDecimal low, BigDecimal high) {
  static Interval of(BigDecimal point) {
    return new Interval(point, point);
  }

  /** The floored quotient or its remainder; by zero, 0. */
  static BigDecimal divide(Operator operator, BigDecimal left, BigDecimal right) {
    if (right.signum() == 0) {
      return ZERO;
    }
    BigDecimal quotient = left.divide(right, 0, RoundingMode.FLOOR);
    return operator == Operator.MODULO ? left.subtract(quotient.multiply(right)) : quotient;
  }

  /** Whether a number of this sign stands in the relation to 0. */
  static boolean holds(Relation relation, int sign) {
    return switch (relation) {
      case EQUAL -> sign == 0;
      case UNEQUAL -> sign != 0;
      case LESS -> sign < 0;
      case AT_MOST -> sign <= 0;
      case GREATER -> sign > 0;
      case AT_LEAST -> sign >= 0;
    };
  }

  Interval hull(Interval other) {
    return new Interval(low.min(other.low), high.max(other.high));
  }

  Interval plus(BigDecimal number) {
    return number.signum() == 0 ? this : new Interval(low.add(number), high.add(number));
  }

  Interval plus(Interval other) {
    return new Interval(low.add(other.low), high.add(other.high));
  }

  Interval times(BigDecimal factor) {
    return between(low.multiply(factor), high.multiply(factor));
  }

  Interval apply(Operator operator, Interval right) {
    return switch (operator) {
      case PLUS -> plus(right);
      case MINUS -> plus(right.times(ONE.negate()));
      case TIMES -> corners(right, BigDecimal::multiply);
      case DIVIDED_BY -> quotient(right);
      case MODULO -> remainder(right);
    };
  }

  private Interval quotient(Interval divisor) {
    if (divisor.isPoint() || divisor.low.signum() * divisor.high.signum() > 0) {
      return corners(divisor, (a, b) -> divide(Operator.DIVIDED_BY, a, b));
    }
    return hull(times(ONE.negate()));
  }

  private Interval remainder(Interval divisor) {
    if (divisor.isPoint() && quotient(divisor).isPoint()) {
      return corners(divisor, (a, b) -> divide(Operator.MODULO, a, b));
    }
    return new Interval(ZERO.min(divisor.low.add(ONE)), ZERO.max(divisor.high.subtract(ONE)));
  }

  private boolean isPoint() {
    return low.compareTo(high) == 0;
  }

  private Interval corners(Interval right, BinaryOperator<BigDecimal> operator) {
    return between(operator.apply(low, right.low), operator.apply(low, right.high))
        .hull(between(operator.apply(high, right.low), operator.apply(high, right.high)));
  }

  private static Interval between(BigDecimal a, BigDecimal b) {
    return new Interval(a.min(b), a.max(b));
  }
}
