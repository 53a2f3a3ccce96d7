package dev.pleat.csp.network;

import dev.pleat.csp.store.Moves;

/** Numbers the states of a network as they turn up. The first is 0. Not thread-safe. */
public final class NumberedStates {
  private final int width;
  private final PackedStates states;
  private final Successors successors;

  public NumberedStates(Network network) {
    width = network.width();
    states = new PackedStates(width);
    successors = new Successors(network, width);
    states.intern(new long[width], 0);
  }

  /** The transitions of a state, sorted and without repeats. */
  public Moves moves(int state) {
    Moves moves = new Moves();
    int count = successors.expand(states.states(), state * width);
    for (int i = 0; i < count; i++) {
      moves.add(successors.event(i), states.intern(successors.targets(), i * width));
    }
    moves.sortDistinct();
    return moves;
  }
}
