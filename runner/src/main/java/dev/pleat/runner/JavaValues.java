package dev.pleat.runner;

import dev.pleat.model.Value;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Between Java's objects and a suite's values. */
public final class JavaValues {
  /** A list that holds itself has to end somewhere. */
  private static final int MAX_DEPTH = 12;

  private JavaValues() {}

  /** An object as tests see it. One that is no value of a suite is a symbol of its text. */
  public static Value of(@Nullable Object object) {
    return of(object, unused -> Optional.empty(), 0);
  }

  /** As {@link #of(Object)}, with the objects that have names as those. */
  public static Value of(@Nullable Object object, Function<Object, Optional<String>> names) {
    return of(object, names, 0);
  }

  private static Value of(
      @Nullable Object object, Function<Object, Optional<String>> names, int depth) {
    if (object == null) {
      return new Value.Null();
    }
    if (object instanceof Boolean truth) {
      return new Value.Bool(truth);
    }
    if (object instanceof Number number) {
      return number(number);
    }
    if (object instanceof CharSequence || object instanceof Character) {
      return new Value.Text(object.toString());
    }
    Optional<String> name =
        object instanceof Enum<?> literal ? Optional.of(literal.name()) : names.apply(object);
    if (name.isPresent() || depth > MAX_DEPTH) {
      return new Value.Symbol(name.orElse("..."));
    }
    if (object instanceof Optional<?> optional) {
      return of(optional.orElse(null), names, depth + 1);
    }
    if (object instanceof Collection<?> items) {
      return new Value.Sequence(items.stream().map(item -> of(item, names, depth + 1)).toList());
    }
    if (object.getClass().isArray()) {
      return new Value.Sequence(
          IntStream.range(0, Array.getLength(object))
              .mapToObj(i -> of(Array.get(object, i), names, depth + 1))
              .toList());
    }
    return new Value.Symbol(object.toString());
  }

  private static Value number(Number number) {
    if (number instanceof Integer || number instanceof Long) {
      return Value.Int.of(number.longValue());
    }
    try {
      // By its digits, so that the double 0.1 is the decimal 0.1.
      BigDecimal exact = new BigDecimal(number.toString());
      return exact.scale() == 0 ? new Value.Int(exact.toBigInteger()) : new Value.Decimal(exact);
    } catch (NumberFormatException notFinite) {
      return new Value.Symbol(number.toString());
    }
  }

  /** A value as plain Java; {@link Input#arguments} has the forms. */
  public static @Nullable Object plain(Value value, Function<String, @Nullable Object> results) {
    if (value instanceof Value.Int number) {
      return narrowest(number.value());
    }
    if (value instanceof Value.Decimal number) {
      return number.value();
    }
    if (value instanceof Value.Bool truth) {
      return truth.value();
    }
    if (value instanceof Value.Sequence list) {
      List<@Nullable Object> items = new ArrayList<>();
      list.items().forEach(item -> items.add(plain(item, results)));
      return items;
    }
    return value instanceof Value.Ref ref ? results.apply(ref.name()) : text(value).orElse(null);
  }

  private static Object narrowest(BigInteger number) {
    if (number.bitLength() < Integer.SIZE) {
      return number.intValue();
    }
    return number.bitLength() < Long.SIZE ? (Object) number.longValue() : number;
  }

  /** Numbers are the same by size, and a string is the same as a name, since JSON has no names. */
  static boolean same(Value a, Value b) {
    if (a.equals(b)) {
      return true;
    }
    if (a instanceof Value.Sequence left && b instanceof Value.Sequence right) {
      return left.items().size() == right.items().size()
          && IntStream.range(0, left.items().size())
              .allMatch(i -> same(left.items().get(i), right.items().get(i)));
    }
    Optional<BigDecimal> x = size(a);
    Optional<BigDecimal> y = size(b);
    if (x.isPresent() && y.isPresent()) {
      return x.get().compareTo(y.get()) == 0;
    }
    return text(a).isPresent() && text(a).equals(text(b));
  }

  private static Optional<BigDecimal> size(Value value) {
    if (value instanceof Value.Int number) {
      return Optional.of(new BigDecimal(number.value()));
    }
    return value instanceof Value.Decimal number ? Optional.of(number.value()) : Optional.empty();
  }

  private static Optional<String> text(Value value) {
    if (value instanceof Value.Symbol symbol) {
      return Optional.of(symbol.name());
    }
    return value instanceof Value.Text text ? Optional.of(text.value()) : Optional.empty();
  }
}
