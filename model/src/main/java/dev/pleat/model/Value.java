package dev.pleat.model;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/** An argument or a result. */
public sealed interface Value {

  /** An integer of any size. */
  record Int(BigInteger value) implements Value {
    public static Int of(long value) {
      return new Int(BigInteger.valueOf(value));
    }

    @Override
    public String toString() {
      return value.toString();
    }
  }

  /** An exact decimal. It keeps its scale, so 1.5 and 1.50 are two inputs. */
  record Decimal(BigDecimal value) implements Value {
    @Override
    public String toString() {
      return value.toPlainString();
    }
  }

  /** True or false. */
  record Bool(boolean value) implements Value {
    @Override
    public String toString() {
      return Boolean.toString(value);
    }
  }

  /** A string. */
  record Text(String value) implements Value {
    @Override
    public String toString() {
      return Names.quote(value, '"');
    }
  }

  /** The null reference. */
  record Null() implements Value {
    @Override
    public String toString() {
      return "null";
    }
  }

  /** A list of values. */
  record Sequence(List<Value> items) implements Value {
    public Sequence {
      items = List.copyOf(items);
    }

    @Override
    public String toString() {
      return items.stream().map(Value::toString).collect(joining(", ", "[", "]"));
    }
  }

  /** An enumeration literal or an instance; the type of its parameter says which. */
  record Symbol(String name) implements Value {
    @Override
    public String toString() {
      return Names.spell(name);
    }
  }

  /** What an earlier call returned, which is known only once a test runs. */
  record Ref(String name) implements Value {
    @Override
    public String toString() {
      return Names.spell(name);
    }
  }
}
