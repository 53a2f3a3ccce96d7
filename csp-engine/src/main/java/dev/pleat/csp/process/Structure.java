package dev.pleat.csp.process;

import static dev.pleat.csp.store.Moves.TAU;

/** The static operators of terms: those that stay in place as their operands move. */
public final class Structure {
  private final Terms terms;
  private final Events events;

  Structure(Terms terms, Events events) {
    this.terms = terms;
    this.events = events;
  }

  public boolean hasTerminated(int term) {
    return term == Terms.OMEGA;
  }

  public boolean isParallel(int term) {
    return terms.operator(term) == Terms.PARALLEL;
  }

  /** Whether the term does what its one operand does, with visible events changed or blocked. */
  public boolean isRelabelling(int term) {
    return terms.operator(term) == Terms.HIDE;
  }

  public int operand(int term, int index) {
    return terms.operand(term, index);
  }

  /** Whether the sides of a parallel do an event together. */
  public boolean shares(int parallel, int event) {
    return events.contains(terms.operand(parallel, 2), event);
  }

  /** What a relabelling makes of a visible event: any number of events, or tau. */
  public int[] images(int relabelling, int event) {
    return new int[] {events.contains(terms.operand(relabelling, 1), event) ? TAU : event};
  }
}
