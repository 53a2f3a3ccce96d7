package dev.pleat.csp;

import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.store.Moves;

/**
 * Asks a system for each state's transitions once, and keeps them in one array. A state's are
 * sorted by event id, so ticks come first, then taus, then the visible events.
 */
final class CachedTransitions {
  private final TransitionSystem system;
  private final Moves moves = new Moves();
  private final TransitionSystem.Sink sink = moves::add;
  private final IntTable starts = new IntTable();
  private final IntTable ends = new IntTable();
  private int complete;

  CachedTransitions(TransitionSystem system) {
    this.system = system;
  }

  /** The index of the state's first transition whose event is at least {@code event}. */
  int first(int state, int event) {
    int end = end(state);
    return moves.lowerBound(starts.get(state), end, event);
  }

  /** The index just past the state's last transition. */
  int end(int state) {
    if (ends.get(state) == IntTable.ABSENT) {
      // An earlier call may have thrown half-way.
      moves.truncate(complete);
      system.transitions(state, sink);
      moves.sort(complete);
      starts.set(state, complete);
      complete = moves.size();
      ends.set(state, complete);
    }
    return ends.get(state);
  }

  boolean has(int state, int event) {
    int first = first(state, event);
    return first < end(state) && moves.event(first) == event;
  }

  int event(int index) {
    return moves.event(index);
  }

  int target(int index) {
    return moves.target(index);
  }
}
