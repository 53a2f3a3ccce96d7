package dev.pleat.csp.eval;

import dev.pleat.csp.syntax.Closure;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.value.Lazy;
import dev.pleat.csp.value.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function of the script, with the arguments that it has been given so far. Two are equal if they
 * are the same text with the same values, so that a state may hold one.
 */
final class Callable implements Value {
  final Closure closure;
  final Env env;
  final int listsGiven;
  final Lazy[] given;
  private final Evaluator evaluator;
  private @Nullable Suspended identity;

  Callable(Evaluator evaluator, Closure closure, Env env, int listsGiven, Lazy... given) {
    this.evaluator = evaluator;
    this.closure = closure;
    this.env = env;
    this.listsGiven = listsGiven;
    this.given = given;
  }

  Expr.Function syntax() {
    return (Expr.Function) closure.body();
  }

  private Suspended identity() {
    if (identity == null) {
      Value[] variables = evaluator.suspend(closure, env).items();
      Value[] all = Arrays.copyOf(variables, variables.length + given.length);
      for (int i = 0; i < given.length; i++) {
        all[variables.length + i] = evaluator.settle(given[i]);
      }
      identity = new Suspended(closure, all);
    }
    return identity;
  }

  @Override
  public Kind kind() {
    return Kind.FUNCTION;
  }

  @Override
  public int depth() {
    evaluator.budget().enter();
    try {
      return identity().depth();
    } finally {
      evaluator.budget().leave();
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Callable that
        && listsGiven == that.listsGiven
        && identity().equals(that.identity());
  }

  @Override
  public int hashCode() {
    return identity().hashCode();
  }

  @Override
  public String toString() {
    return "a function";
  }
}
