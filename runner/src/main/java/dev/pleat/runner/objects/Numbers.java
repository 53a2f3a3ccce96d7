package dev.pleat.runner.objects;

import dev.pleat.model.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Numbers as each Java type that can hold them. */
final class Numbers {
  private static final List<Class<?>> FOR_INTEGERS =
      List.of(
          Integer.class,
          Long.class,
          BigInteger.class,
          Short.class,
          Byte.class,
          BigDecimal.class,
          Double.class,
          Float.class);
  private static final List<Class<?>> FOR_DECIMALS =
      List.of(BigDecimal.class, Double.class, Float.class);

  private Numbers() {}

  /** The boxed types that a value may become, the most natural first. */
  static List<Class<?>> typesFor(Value value) {
    if (value instanceof Value.Int) {
      return FOR_INTEGERS;
    }
    return value instanceof Value.Decimal ? FOR_DECIMALS : List.of();
  }

  /**
   * The number as one of {@link #typesFor} it, unless that would change it. A decimal becomes the
   * nearest double or float, as a literal in Java does.
   */
  static Optional<Object> as(Value value, Class<?> type) {
    BigDecimal exact =
        value instanceof Value.Int whole
            ? new BigDecimal(whole.value())
            : ((Value.Decimal) value).value();
    if (type == Double.class || type == Float.class) {
      Number near =
          type == Double.class
              ? (Number) Double.valueOf(exact.toString())
              : (Number) Float.valueOf(exact.toString());
      double size = near.doubleValue();
      boolean kept =
          Double.isFinite(size)
              && (value instanceof Value.Int
                  ? new BigDecimal(size).compareTo(exact) == 0
                  : Math.signum(size) == exact.signum());
      return kept ? Optional.of(near) : Optional.empty();
    }
    if (type == BigDecimal.class) {
      return Optional.of(exact);
    }
    BigInteger whole = exact.toBigIntegerExact();
    if (type == BigInteger.class) {
      return Optional.of(whole);
    }
    Number cut = cut(whole, type);
    return BigInteger.valueOf(cut.longValue()).equals(whole) ? Optional.of(cut) : Optional.empty();
  }

  private static Number cut(BigInteger whole, Class<?> type) {
    if (type == Integer.class) {
      return whole.intValue();
    }
    if (type == Long.class) {
      return whole.longValue();
    }
    if (type == Short.class) {
      return whole.shortValue();
    }
    return whole.byteValue();
  }
}
