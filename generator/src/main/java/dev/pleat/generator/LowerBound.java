package dev.pleat.generator;

import java.util.Arrays;

/** The least number of events that may still be needed to meet one purpose. */
final class LowerBound {
  // By the state of the purpose; then by part, and by the part's state.
  private final int[] events;
  private final int[][][] fillers;

  LowerBound(Parts parts, Leg[] purpose) {
    int state = Leg.MET * purpose.length;
    events = new int[state + 1];
    fillers = new int[state + 1][][];
    fillers[state] = new int[parts.size()][];
    Arrays.setAll(fillers[state], part -> new int[parts.get(part).states()]);
    for (int i = purpose.length - 1; i >= 0; i--) {
      for (int phase = purpose[i].phases() - 1; phase >= Leg.WAITING; phase--) {
        int later = state;
        state = Leg.MET * i + phase;
        events[state] = events[later] + 1;
        fillers[state] = fillers[later].clone();
        for (Parts.Use use : parts.uses(purpose[i].awaited(phase))) {
          fillers[state][use.part()] =
              parts.get(use.part()).fillersBefore(use.symbol(), fillers[later][use.part()]);
        }
      }
    }
  }

  /** At least {@link Part#NO_WAY} if some part cannot do its share. */
  long from(int state, int[] partStates) {
    long bound = events[state];
    for (int part = 0; part < partStates.length; part++) {
      bound += fillers[state][part][partStates[part]];
    }
    return bound;
  }
}
