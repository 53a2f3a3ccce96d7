package dev.pleat.generator;

/**
 * Counts what one search sees, and stops it at the limit. Both engines see the same in the same
 * order, and nothing here knows of caches, so an outcome depends on its purpose alone.
 */
final class SearchBudget {
  /** A search may hold this many pairs of a node and a purpose's state for each node it may see. */
  private static final int PAIRS_PER_STATE = 8;

  /** Unwinds a search that has passed its limit. */
  static final class Exhausted extends RuntimeException {
    Exhausted() {
      super(null, null, false, false);
    }
  }

  private final int maxStates;
  private final PairSet nodes = new PairSet();
  private final PairSet pairs = new PairSet();
  private int furthest;

  SearchBudget(int maxStates) {
    this.maxStates = maxStates;
  }

  static long maxPairs(int maxStates) {
    return (long) maxStates * PAIRS_PER_STATE;
  }

  static String states(int maxStates) {
    return maxStates + " states";
  }

  /** Notes a node at the end of an edge, whether or not the purpose lets the search go there. */
  void see(int node) {
    if (nodes.add(node, 0) && nodes.size() > maxStates) {
      throw new Exhausted();
    }
  }

  /** Notes a pair that the search is to visit, and tells whether it is new. */
  boolean discover(int node, int state) {
    if (!pairs.add(node, state)) {
      return false;
    }
    furthest = Math.max(furthest, state);
    if (pairs.size() > maxPairs(maxStates)) {
      throw new Exhausted();
    }
    return true;
  }

  /** In words, the limit that has stopped the search. */
  String limitReached() {
    return pairs.size() > maxPairs(maxStates)
        ? maxPairs(maxStates) + " pairs of a state and a waypoint"
        : states(maxStates);
  }

  int pairs() {
    return pairs.size();
  }

  /** The most waypoints that any trace so far has met. */
  int met() {
    return furthest / Leg.MET;
  }
}
