package dev.pleat.generator;

/**
 * A purpose as a deterministic automaton over labels. Its states are small numbers, and 0 is the
 * first.
 */
interface Goal {
  /** The state after an event, or {@link Leg#REFUSED}. */
  int next(int state, Label label);

  boolean isMet(int state);

  static Goal of(Leg[] waypoints) {
    return new Goal() {
      @Override
      public int next(int state, Label label) {
        return Leg.next(waypoints, state, label);
      }

      @Override
      public boolean isMet(int state) {
        return state == Leg.MET * waypoints.length;
      }
    };
  }
}
