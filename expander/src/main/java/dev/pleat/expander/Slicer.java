package dev.pleat.expander;

import static dev.pleat.expander.Store.NOTHING;

import java.util.function.IntUnaryOperator;

/** Cuts an automaton down to its purposes of one length: the product with a count of waypoints. */
final class Slicer {
  private final Automaton whole;
  private final int[] shortest;
  private final int[] longest;

  Slicer(Automaton whole) {
    this.whole = whole;
    shortest = new int[whole.states()];
    longest = new int[whole.states()];
    for (int state = 0; state < whole.states(); state++) {
      shortest[state] = whole.accepts(state) ? 0 : Integer.MAX_VALUE;
      for (int edge = whole.firstEdge(state); edge < whole.endEdge(state); edge++) {
        int target = whole.target(edge);
        shortest[state] = Math.min(shortest[state], shortest[target] + whole.waypoints(edge));
        longest[state] = Math.max(longest[state], longest[target] + whole.waypoints(edge));
      }
    }
  }

  /** The purposes of a length that the automaton has. */
  Automaton slice(int length, Budget budget) {
    if (shortest[whole.start()] == longest[whole.start()]) {
      return whole;
    }
    Store store = new Store(budget);
    Memo memo = new Memo(budget);
    int start =
        memo.solve(
            Memo.key(whole.start(), length),
            key -> build(Memo.first(key), Memo.second(key), store, memo));
    return new Automaton(store, start, whole.alphabet(), IntUnaryOperator.identity());
  }

  private int build(int state, int wanted, Store store, Memo memo) {
    for (int edge = whole.firstEdge(state); edge < whole.endEdge(state); edge++) {
      int target = whole.target(edge);
      int left = wanted - whole.waypoints(edge);
      boolean inReach = shortest[target] <= left && left <= longest[target];
      store.edge(whole.letter(edge), inReach ? memo.recall(Memo.key(target, left)) : NOTHING);
    }
    return store.close(wanted == 0 && whole.accepts(state));
  }
}
