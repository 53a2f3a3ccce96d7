package dev.pleat.csp.eval;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.value.Lazy;
import dev.pleat.csp.value.Value;
import org.jspecify.annotations.Nullable;

/** The rest of a sequence that a built-in operation makes when it is first needed, and once. */
final class Deferred implements Lazy {
  private final Budget budget;
  private Lazy work;
  private @Nullable Value value;
  private boolean forcing;

  Deferred(Budget budget, Lazy work) {
    this.budget = budget;
    this.work = work;
  }

  @Override
  public Value force() {
    if (value == null) {
      if (forcing) {
        throw new Mistake("unguarded recursion: an item of a sequence is defined by itself");
      }
      budget.enter();
      forcing = true;
      try {
        value = work.force();
        work = value;
      } finally {
        forcing = false;
        budget.leave();
      }
    }
    return value;
  }
}
