package dev.pleat.csp.check;

import static dev.pleat.csp.TransitionSystem.TAU;
import static dev.pleat.csp.TransitionSystem.TICK;

import dev.pleat.csp.TransitionSystem;
import dev.pleat.csp.store.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Looks for a deadlock that lies too deep for a breadth-first search. The seed is fixed. */
final class RandomWalks {
  private static final int WALKS = 10;
  private static final int STEPS = 2000;

  private RandomWalks() {}

  /** The visible events on the way to one. */
  static Optional<List<Integer>> toDeadlock(TransitionSystem process) {
    Random random = new Random(0);
    for (int walk = 0; walk < WALKS; walk++) {
      List<Integer> trace = new ArrayList<>();
      int state = process.initial();
      for (int step = 0; step < STEPS; step++) {
        Moves moves = new Moves();
        process.transitions(state, moves::add);
        if (moves.size() == 0) {
          return Optional.of(trace);
        }
        int move = random.nextInt(moves.size());
        if (moves.event(move) == TICK) {
          break;
        }
        if (moves.event(move) != TAU) {
          trace.add(moves.event(move));
        }
        state = moves.target(move);
      }
    }
    return Optional.empty();
  }
}
