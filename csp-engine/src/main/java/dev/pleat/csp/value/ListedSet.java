package dev.pleat.csp.value;

import java.util.Arrays;
import java.util.Collection;

/** A set that is given by its members. */
public final class ListedSet extends SetValue {
  private final Row members;

  private ListedSet(Value[] values) {
    super(values);
    members = Row.sequence(sortedDistinct(values));
  }

  public static ListedSet of(Collection<? extends Value> values) {
    return new ListedSet(values.toArray(new Value[0]));
  }

  @Override
  public boolean contains(Value value) {
    return Arrays.binarySearch(members.items(), value, Values::compare) >= 0;
  }

  @Override
  public boolean mayHoldEvents() {
    return true;
  }

  @Override
  public String formula() {
    return toString();
  }

  @Override
  public long weight() {
    return members.weight();
  }

  @Override
  long bound() {
    return members.items().length;
  }

  @Override
  Value[] list() {
    return members.items();
  }
}
