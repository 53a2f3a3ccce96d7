package dev.pleat.csp.value;

import dev.pleat.csp.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code Seq(A)} or {@code Set(A)}: all the sequences, or all the sets, over a set. */
public final class PowerSet extends SetValue {
  private final Kind of;
  private final SetValue base;
  private final Budget budget;

  public PowerSet(Kind of, SetValue base, Budget budget) {
    super(base);
    this.of = of;
    this.base = base;
    this.budget = budget;
  }

  @Override
  public boolean contains(Value value) {
    if (value.kind() != of) {
      return false;
    }
    return value instanceof SetValue set
        ? SetAlgebra.isSubset(set, base, budget)
        : Arrays.stream(Values.sequence(value)).allMatch(base::contains);
  }

  @Override
  public String formula() {
    return (of == Kind.SET ? "Set(" : "Seq(") + base.formula() + ")";
  }

  @Override
  public long weight() {
    return 1 + base.weight();
  }

  @Override
  long bound() {
    long size = base.bound();
    if (size == INFINITE || (of == Kind.SEQUENCE && size > 0)) {
      return INFINITE;
    }
    return 1L << Math.min(size, Long.SIZE - 2);
  }

  @Override
  Value[] list() {
    Value[] elements = base.members();
    budget.allocate(bound() * 4);
    Value[] members = new Value[1 << elements.length];
    for (int bits = 0; bits < members.length; bits++) {
      List<Value> chosen = new ArrayList<>();
      for (int i = 0; i < elements.length; i++) {
        if ((bits >> i & 1) != 0) {
          chosen.add(elements[i]);
        }
      }
      members[bits] = of == Kind.SET ? ListedSet.of(chosen) : Row.sequence();
    }
    return members;
  }
}
