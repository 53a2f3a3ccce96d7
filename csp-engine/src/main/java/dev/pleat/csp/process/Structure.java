package dev.pleat.csp.process;

import static dev.pleat.csp.store.Moves.TAU;

/** The static operators of terms: those that stay in place as their operands move. */
public final class Structure {
  private final Terms terms;
  private final Events events;
  private final Relations relations;

  Structure(Terms terms, Events events, Relations relations) {
    this.relations = relations;
    this.terms = terms;
    this.events = events;
  }

  public boolean hasTerminated(int term) {
    return term == Terms.OMEGA;
  }

  public boolean isParallel(int term) {
    return terms.operator(term) == Terms.PARALLEL || isLinked(term);
  }

  /** Whether the term does what its one operand does, with visible events changed or blocked. */
  public boolean isRelabelling(int term) {
    int operator = terms.operator(term);
    return operator == Terms.HIDE || operator == Terms.RENAME || operator == Terms.RESTRICT;
  }

  public int operand(int term, int index) {
    return terms.operand(term, index);
  }

  /** The events of the right side, of which a visible event of the left needs one; or none. */
  public int[] partners(int parallel, int event) {
    if (isLinked(parallel)) {
      return relations.images(terms.operand(parallel, 2), event);
    }
    return needsLeft(parallel, event) ? new int[] {event} : new int[0];
  }

  /** Whether a visible event of the right side needs a partner. */
  public boolean needsLeft(int parallel, int event) {
    int argument = terms.operand(parallel, 2);
    return isLinked(parallel)
        ? relations.isImage(argument, event)
        : events.contains(argument, event);
  }

  /** Whether the term is a parallel that hides what its sides do together. */
  public boolean isLinked(int term) {
    return terms.operator(term) == Terms.LINKED;
  }

  /** What a relabelling makes of a visible event: any number of events, or tau. */
  public int[] images(int relabelling, int event) {
    int argument = terms.operand(relabelling, 1);
    return switch (terms.operator(relabelling)) {
      case Terms.HIDE -> new int[] {events.contains(argument, event) ? TAU : event};
      case Terms.RESTRICT -> events.contains(argument, event) ? new int[] {event} : new int[0];
      default -> {
        int[] images = relations.images(argument, event);
        yield images.length == 0 ? new int[] {event} : images;
      }
    };
  }
}
