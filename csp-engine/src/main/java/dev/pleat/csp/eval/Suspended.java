package dev.pleat.csp.eval;

import dev.pleat.csp.syntax.Closure;
import dev.pleat.csp.value.Compound;
import dev.pleat.csp.value.Value;

/** A process: a piece of syntax, and the values of its free variables. */
public final class Suspended extends Compound {
  private final Closure closure;

  Suspended(Closure closure, Value[] variables) {
    super(variables);
    this.closure = closure;
  }

  public Closure closure() {
    return closure;
  }

  @Override
  public Kind kind() {
    return Kind.PROCESS;
  }

  @Override
  protected int label() {
    return closure.id();
  }

  @Override
  public long weight() {
    return 1;
  }

  @Override
  public String toString() {
    return "a process";
  }
}
