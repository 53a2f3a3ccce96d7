package dev.pleat.csp.value;

import dev.pleat.csp.limit.Budget;

/** The integers or characters between two ends. The extremes of a long stand for no end. */
public final class RangeSet extends SetValue {
  private final Kind of;
  private final long low;
  private final long high;
  private final Budget budget;

  public RangeSet(Kind of, long low, long high, Budget budget) {
    this.of = of;
    this.low = low;
    this.high = high;
    this.budget = budget;
  }

  @Override
  public boolean contains(Value value) {
    return value instanceof Scalar scalar
        && scalar.kind() == of
        && low <= scalar.number()
        && scalar.number() <= high;
  }

  boolean isWithin(RangeSet other) {
    return high < low || (of == other.of && other.low <= low && high <= other.high);
  }

  @Override
  public String formula() {
    if (of == Kind.CHARACTER) {
      return "Char";
    }
    if (high == Long.MAX_VALUE) {
      return low == Long.MIN_VALUE ? "Int" : "{" + low + "..}";
    }
    return "{" + low + ".." + high + "}";
  }

  @Override
  long bound() {
    if (high < low) {
      return 0;
    }
    if (high == Long.MAX_VALUE) {
      return INFINITE;
    }
    return high - low < 0 ? INFINITE - 1 : plus(Math.min(high - low, INFINITE - 1), 1);
  }

  @Override
  Value[] list() {
    budget.allocate(bound());
    Value[] members = new Value[(int) bound()];
    for (int i = 0; i < members.length; i++) {
      members[i] = new Scalar(of, low + i);
    }
    return members;
  }
}
