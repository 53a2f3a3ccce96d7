package dev.pleat.csp.eval;

import dev.pleat.csp.value.Compound;
import dev.pleat.csp.value.Value;

/** A built-in process, with its set of events if it takes one. */
public final class Primitive extends Compound {
  /** The built-in processes. */
  public enum Name {
    STOP(-1),
    SKIP(-2),
    DIV(-3),
    RUN(-4),
    CHAOS(-5);

    // Negative, to differ from the label of any process in a script.
    private final int label;

    Name(int label) {
      this.label = label;
    }
  }

  private final Name name;

  Primitive(Name name, Value... arguments) {
    super(arguments);
    this.name = name;
  }

  public Name name() {
    return name;
  }

  @Override
  public Kind kind() {
    return Kind.PROCESS;
  }

  @Override
  protected int label() {
    return name.label;
  }

  @Override
  public String toString() {
    return "the process " + name;
  }
}
