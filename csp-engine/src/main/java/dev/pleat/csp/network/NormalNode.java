package dev.pleat.csp.network;

import java.util.Arrays;

/** What a specification allows after a trace. */
public final class NormalNode {
  private final int[] events;
  private final int[] targets;
  private final int[][] acceptances;

  /**
   * @param events in ascending order, with tick if the specification may terminate
   * @param targets the node after each event
   * @param acceptances a stable state must offer all the events of one of these
   */
  public NormalNode(int[] events, int[] targets, int[][] acceptances) {
    this.events = events;
    this.targets = targets;
    this.acceptances = acceptances;
  }

  /** The node after an event, or -1 if the event is not allowed. */
  int after(int event) {
    int index = Arrays.binarySearch(events, event);
    return index < 0 ? -1 : targets[index];
  }

  boolean accepts(Successors offered, int count) {
    for (int[] acceptance : acceptances) {
      int met = 0;
      while (met < acceptance.length && offers(offered, count, acceptance[met])) {
        met++;
      }
      if (met == acceptance.length) {
        return true;
      }
    }
    return false;
  }

  private static boolean offers(Successors offered, int count, int event) {
    for (int move = 0; move < count; move++) {
      if (offered.event(move) == event) {
        return true;
      }
    }
    return false;
  }
}
