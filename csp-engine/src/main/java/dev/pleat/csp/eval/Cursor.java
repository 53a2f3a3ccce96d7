package dev.pleat.csp.eval;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.value.Lazy;
import dev.pleat.csp.value.LazySequence;
import dev.pleat.csp.value.Row;
import dev.pleat.csp.value.Value;
import dev.pleat.csp.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a sequence, and works out no more of it than it is asked for. */
final class Cursor {
  private final Budget budget;
  private Value[] items = {};
  private int at;
  private @Nullable Lazy rest;
  private boolean isEndless;

  Cursor(Lazy sequence, Budget budget) {
    this.budget = budget;
    rest = sequence;
  }

  Cursor copy() {
    Cursor copy = new Cursor(Row.sequence(), budget);
    copy.items = items;
    copy.at = at;
    copy.rest = rest;
    copy.isEndless = isEndless;
    return copy;
  }

  /** Whether {@link #hasNext} has to evaluate something. */
  boolean mustWait() {
    return at == items.length && rest != null;
  }

  boolean isEndless() {
    return isEndless;
  }

  boolean hasNext() {
    if (at == items.length && rest != null) {
      Value more = rest.force();
      if (more instanceof LazySequence lazy) {
        items = lazy.items();
        at = lazy.first();
        rest = lazy.rest();
        isEndless = lazy.isEndless();
      } else {
        items = Values.sequence(more);
        at = 0;
        rest = null;
      }
    }
    return at < items.length;
  }

  /** The item that {@link #hasNext} has found. */
  Value next() {
    budget.spend(1);
    return items[at++];
  }

  /** The next items, or fewer if the sequence ends first. */
  Row take(int count) {
    List<Value> taken = new ArrayList<>();
    while (taken.size() < count && hasNext()) {
      taken.add(next());
    }
    return Row.sequence(taken.toArray(new Value[0]));
  }

  Lazy remainder() {
    if (rest == null) {
      return Operations.slice(items, at, items.length, budget);
    }
    return at == items.length ? rest : new LazySequence(items, at, rest, isEndless);
  }
}
