package dev.pleat.csp.eval;

import dev.pleat.csp.value.Compound;
import dev.pleat.csp.value.Value;
import java.util.Locale;

/** A built-in process, with its arguments. */
public final class Primitive extends Compound {
  /** The built-in processes. The timed ones take the event that marks time first. */
  public enum Name {
    STOP(0),
    SKIP(0),
    DIV(0),
    RUN(1),
    CHAOS(1),
    WAIT(2),
    TIMED_PRIORITY(2),
    LOOP(1),
    PRIORITISE(2),
    PRIORITISE_NOCACHE(2),
    PRIORITISEPO(4),
    CHASE(1),
    CHASE_NOCACHE(1),
    DETER(1),
    NORMAL(1),
    LAZYNORM(1),
    SBISIM(1),
    DBISIM(1),
    WBISIM(1),
    DIAMOND(1),
    TAU_LOOP_FACTOR(1),
    MODEL_COMPRESS(1),
    EXPLICATE(1),
    LAZYENUMERATE(1);

    final int arity;

    Name(int arity) {
      this.arity = arity;
    }

    /** Negative, to differ from the label of any process in a script. */
    @SuppressWarnings("EnumOrdinal") // Labels need only differ, and are never stored.
    int label() {
      return -1 - ordinal();
    }

    /** As a script writes it. */
    public String spelling() {
      return compareTo(WAIT) <= 0 ? name() : name().toLowerCase(Locale.ROOT);
    }
  }

  private final Name name;

  public Primitive(Name name, Value... arguments) {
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
    return name.label();
  }

  @Override
  public String toString() {
    return "the process " + name.spelling();
  }
}
