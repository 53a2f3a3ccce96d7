package dev.pleat.csp;

import dev.pleat.csp.network.Network;
import dev.pleat.csp.store.Moves;
import java.util.Optional;

/** A labelled transition system. States are dense ids from 0, made on the fly. Not thread-safe. */
public interface TransitionSystem {
  /** An internal step. Visible events are ids from 0. */
  int TAU = Moves.TAU;

  /** Termination. */
  int TICK = Moves.TICK;

  int initial();

  /** Reports each transition of a state, in an order that is the same on every run. */
  void transitions(int state, Sink sink);

  /** The same process as tables and rules, if it could be compiled. */
  default Optional<Network> network() {
    return Optional.empty();
  }

  /** Takes the transitions of one state. */
  interface Sink {
    void accept(int event, int target);
  }
}
