package dev.pleat.generator;

import dev.pleat.csp.Normalised;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;

/**
 * What one component of a network allows, as a deterministic table. Its symbols number the events
 * that need it, and its first state is 0.
 */
final class Part {
  /** More fillers than any scenario has. */
  static final int NO_WAY = Integer.MAX_VALUE / 2;

  private static final int MAX_STATES = 1000;
  private static final int MAX_CELLS = 20_000;

  private final int symbols;
  private final int[] targets;
  private final int[] costs;
  // For each state, the cells of the table that lead to it.
  private final IntArrayList[] entering;

  private Part(int states, int[] targets, int[] costs) {
    symbols = costs.length;
    this.targets = targets;
    this.costs = costs;
    entering = new IntArrayList[states];
    Arrays.setAll(entering, unused -> new IntArrayList());
    for (int cell = 0; cell < targets.length; cell++) {
      if (targets[cell] >= 0) {
        entering[targets[cell]].add(cell);
      }
    }
  }

  /**
   * Empty if the table is too large to go through for each purpose.
   *
   * @param costs for each event of the alphabet, 1 if this part counts it as a filler, else 0
   */
  static Optional<Part> of(Normalised system, int[] alphabet, int[] costs) {
    IntArrayList targets = new IntArrayList();
    for (int state = system.initial(); state < system.size(); state++) {
      if (system.size() > MAX_STATES || (long) system.size() * alphabet.length > MAX_CELLS) {
        return Optional.empty();
      }
      for (int event : alphabet) {
        targets.add(system.after(state, event));
      }
    }
    return Optional.of(new Part(system.size(), targets.toIntArray(), costs));
  }

  int states() {
    return entering.length;
  }

  /** Negative if the part refuses the symbol. */
  int after(int state, int symbol) {
    return targets[state * symbols + symbol];
  }

  /** From each state, the fewest fillers to do the symbol and then what needs {@code rest}. */
  int[] fillersBefore(int symbol, int[] rest) {
    int[] fillers = new int[states()];
    IntArrayFIFOQueue improved = new IntArrayFIFOQueue();
    for (int state = 0; state < fillers.length; state++) {
      int target = after(state, symbol);
      fillers[state] = target < 0 ? NO_WAY : rest[target];
      improved.enqueue(state);
    }
    while (!improved.isEmpty()) {
      int state = improved.dequeueInt();
      for (int i = 0; i < entering[state].size(); i++) {
        int cell = entering[state].getInt(i);
        int through = fillers[state] + costs[cell % symbols];
        if (through < fillers[cell / symbols]) {
          fillers[cell / symbols] = through;
          improved.enqueue(cell / symbols);
        }
      }
    }
    return fillers;
  }
}
