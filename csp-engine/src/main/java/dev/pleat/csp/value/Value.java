package dev.pleat.csp.value;

/** An evaluated CSPm value. */
public interface Value extends Lazy {
  /** The sorts of value, in the order in which a set of mixed values lists them. */
  enum Kind {
    INTEGER,
    BOOLEAN,
    CHARACTER,
    TUPLE,
    SEQUENCE,
    SET,
    MAP,
    TAGGED,
    DOTS,
    PROCESS,
    FUNCTION,
    ERROR
  }

  Kind kind();

  /** How deeply values nest in this one. It is limited, so recursion over a value is safe. */
  default int depth() {
    return 0;
  }

  /** The number of parts, each counted as often as it occurs. It bounds the cost of comparing. */
  default long weight() {
    return 1;
  }

  /** Whether this is, or holds, a {@link LazySequence}. */
  default boolean isLazy() {
    return false;
  }

  @Override
  default Value force() {
    return this;
  }
}
