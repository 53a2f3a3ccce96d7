package dev.pleat.csp.eval;

import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.value.Lazy;
import dev.pleat.csp.value.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression that is evaluated when first needed, and once. */
final class Thunk implements Lazy {
  private final Evaluator evaluator;
  private final Expr expr;
  private final @Nullable Binder name;
  private Env env;
  private @Nullable Value value;
  private boolean forcing;

  Thunk(Evaluator evaluator, Expr expr, Env env) {
    this(evaluator, expr, env, null);
  }

  /** The thunk of a definition. A local one is given its environment by {@link #tie}. */
  Thunk(Evaluator evaluator, Binder name) {
    this(evaluator, Objects.requireNonNull(name.definition()), Env.EMPTY, name);
  }

  private Thunk(Evaluator evaluator, Expr expr, Env env, @Nullable Binder name) {
    this.evaluator = evaluator;
    this.expr = expr;
    this.env = env;
    this.name = name;
  }

  /** The value, if it has been worked out; else this. */
  Lazy known() {
    return value == null ? this : value;
  }

  void tie(Env recursive) {
    env = recursive;
  }

  @Override
  public Value force() {
    if (value == null) {
      if (forcing) {
        String what = name == null ? "this" : "'" + name.name() + "'";
        throw expr.span().error("unguarded recursion: " + what + " is defined by itself", "");
      }
      forcing = true;
      try {
        value = evaluator.lazily(expr, env);
        env = Env.EMPTY;
      } finally {
        forcing = false;
      }
    }
    return value;
  }
}
