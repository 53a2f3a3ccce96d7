package dev.pleat.csp.eval;

import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.value.Lazy;
import dev.pleat.csp.value.Scalar;
import org.jspecify.annotations.Nullable;

/** The values of local names, innermost first. */
public final class Env {
  public static final Env EMPTY = new Env(null, Scalar.FALSE, null);

  private final @Nullable Binder binder;
  private final Lazy value;
  private final @Nullable Env outer;

  private Env(@Nullable Binder binder, Lazy value, @Nullable Env outer) {
    this.binder = binder;
    this.value = value;
    this.outer = outer;
  }

  Env with(Binder binder, Lazy value) {
    return new Env(binder, value, this);
  }

  Lazy get(Binder wanted) {
    for (Env env = this; env != null; env = env.outer) {
      if (env.binder == wanted) {
        return env.value;
      }
    }
    throw new IllegalStateException(wanted.name() + " was resolved but is not bound");
  }
}
