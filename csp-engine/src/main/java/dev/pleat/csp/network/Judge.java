package dev.pleat.csp.network;

/** What a sweep asks of each state. It never changes, so threads may share it. */
interface Judge {
  /** The number of longs in a state, with whatever the judge keeps there. */
  int width();

  /**
   * Expands a state, and completes its successors with the judge's part of them. It gives the
   * number of moves to follow, or -1 if the state is at fault.
   */
  int visit(Successors successors, long[] states, int offset);
}
