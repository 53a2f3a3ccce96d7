package dev.pleat.csp.check;

import dev.pleat.csp.Assertion.Model;
import it.unimi.dsi.fastutil.ints.IntList;
import org.jspecify.annotations.Nullable;

/**
 * What a process may do after each trace: a deterministic automaton, whose nodes are ids from 0. By
 * default it has one node, and allows everything.
 */
interface Observer {
  /** In place of a node: from here on, anything is allowed. */
  int ANYTHING = -1;

  default int initial() {
    return 0;
  }

  /** The node after an event that is not forbidden. */
  default int after(int node, int event) {
    return node;
  }

  /** What is wrong with doing a visible event or a tick, if anything. */
  default @Nullable Ending does(int node, int event) {
    return null;
  }

  /** What is wrong with refusing all but these events, which are sorted by id, if anything. */
  default @Nullable Ending offersOnly(int node, IntList events) {
    return null;
  }

  /** What is observed beside traces: refusals from F on, and divergence in FD. */
  Model model();

  /** Allows all but divergence. */
  record DivergenceFreedom() implements Observer {
    @Override
    public Model model() {
      return Model.FD;
    }
  }

  /** Allows all but the refusal of every event and of termination. */
  record DeadlockFreedom(Model model) implements Observer {
    @Override
    public @Nullable Ending offersOnly(int node, IntList events) {
      return events.isEmpty() ? new Ending.Deadlocks() : null;
    }
  }
}
