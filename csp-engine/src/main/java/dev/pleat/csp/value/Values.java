package dev.pleat.csp.value;

import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.value.Value.Kind;
import java.util.Arrays;

/** What all values have in common: their order, the dot, and checks of their kind. */
public final class Values {
  private static final int BRIEF = 80;

  private Values() {}

  /** A total order: numbers ascend, tags go as declared, and the rest is lexicographic. */
  public static int compare(Value a, Value b) {
    if (a.kind() != b.kind()) {
      return a.kind().compareTo(b.kind());
    }
    if (a instanceof Scalar x && b instanceof Scalar y) {
      return Long.compare(x.number(), y.number());
    }
    if (a instanceof Compound x && b instanceof Compound y) {
      int byLabel = Integer.compare(x.label(), y.label());
      return byLabel != 0 ? byLabel : Arrays.compare(x.items(), y.items(), Values::compare);
    }
    if (a.equals(b)) {
      return 0;
    }
    if (a instanceof SetValue x && b instanceof SetValue y) {
      return Arrays.compare(x.members(), y.members(), Values::compare);
    }
    throw new Mistake("functions have no order, so a set cannot hold them");
  }

  /** {@code left.right}. The dot is associative, and a tag takes values until it is whole. */
  public static Value dot(Value left, Value right) {
    Value joined = left;
    for (Value next : undot(right)) {
      joined = append(joined, next);
    }
    return joined;
  }

  /** The values that bare dots join; any other value alone. */
  public static Value[] undot(Value value) {
    return value.kind() == Kind.DOTS ? ((Row) value).items() : new Value[] {value};
  }

  private static Value append(Value left, Value next) {
    if (Tagged.isUnfinished(left)) {
      return ((Tagged) left).append(next);
    }
    Value[] items = undot(left);
    int last = items.length - 1;
    boolean absorbs = Tagged.isUnfinished(items[last]);
    Value[] longer = Arrays.copyOf(items, absorbs ? items.length : items.length + 1);
    longer[longer.length - 1] = absorbs ? ((Tagged) items[last]).append(next) : next;
    return new Row(Kind.DOTS, longer);
  }

  public static long integer(Value value) {
    if (value.kind() != Kind.INTEGER) {
      throw expected("an integer", value);
    }
    return ((Scalar) value).number();
  }

  public static boolean truth(Value value) {
    if (value.kind() != Kind.BOOLEAN) {
      throw expected("true or false", value);
    }
    return ((Scalar) value).number() != 0;
  }

  public static Value[] sequence(Value value) {
    if (value.kind() != Kind.SEQUENCE) {
      throw expected("a sequence", value);
    }
    return ((Row) value).items();
  }

  public static SetValue set(Value value) {
    if (value instanceof SetValue set) {
      return set;
    }
    throw expected("a set", value);
  }

  public static Value[] pair(Value value) {
    if (value.kind() != Kind.TUPLE || ((Row) value).items().length != 2) {
      throw expected("a pair", value);
    }
    return ((Row) value).items();
  }

  public static Tagged tagged(Value value) {
    if (value instanceof Tagged tagged) {
      return tagged;
    }
    throw expected("a channel or a constructor", value);
  }

  /** Checks that the value is a channel with all its fields. */
  public static Tagged event(Value value) {
    if (undot(value)[0] instanceof Tagged event && event.tag().isChannel()) {
      if (value.kind() != Kind.DOTS && event.isWhole()) {
        return event;
      }
      int count = event.tag().fields().size();
      throw new Mistake(
          brief(value)
              + " is not an event: it has too "
              + (event.isWhole() ? "many" : "few")
              + " fields",
          "'" + event.tag().name() + "' has " + count + (count == 1 ? " field" : " fields"));
    }
    throw expected("an event", value);
  }

  public static Mistake expected(String what, Value found) {
    boolean comparedThenDotted =
        Arrays.stream(undot(found)).anyMatch(v -> v.kind() == Kind.BOOLEAN);
    return new Mistake(
        "expected " + what + ", but found " + brief(found),
        found.kind() == Kind.DOTS && comparedThenDotted
            ? "a comparison binds tighter than a dot; write x == (A.1)"
            : "");
  }

  /** The text of a value, cut short for a message. */
  public static String brief(Value value) {
    String text = value instanceof SetValue set ? set.formula() : value.toString();
    return text.length() > BRIEF ? text.substring(0, BRIEF) + "..." : text;
  }
}
