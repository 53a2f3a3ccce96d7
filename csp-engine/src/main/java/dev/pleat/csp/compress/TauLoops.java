package dev.pleat.csp.compress;

import dev.pleat.csp.store.Moves;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Finds the cycles of internal steps in linear time, by Gabow's path-based search. */
public final class TauLoops {
  private static final int OPEN = -1;

  private TauLoops() {}

  /** Merges the states of each cycle into one, with an internal step to itself. */
  public static Graph factor(Graph graph) {
    return graph.merge(components(graph), true);
  }

  /** Each state's component. No internal step leads to one with a higher number. */
  static int[] components(Graph graph) {
    int[] components = new int[graph.size()];
    Arrays.fill(components, OPEN);
    int[] heights = new int[graph.size()]; // In the stack of open states, from 1.
    int[] cursors = new int[graph.size()];
    IntArrayList open = new IntArrayList();
    IntArrayList roots = new IntArrayList();
    IntArrayList path = new IntArrayList();
    int count = 0;
    for (int first = 0; first < graph.size(); first++) {
      if (heights[first] == 0) {
        path.push(first);
      }
      while (!path.isEmpty()) {
        int state = path.topInt();
        if (heights[state] == 0) {
          open.push(state);
          heights[state] = open.size();
          roots.push(open.size());
          cursors[state] = graph.start(state);
        }
        if (cursors[state] == graph.end(state)) {
          path.popInt();
          if (roots.topInt() == heights[state]) {
            for (int root = roots.popInt(); open.size() >= root; ) {
              components[open.popInt()] = count;
            }
            count++;
          }
        } else if (graph.event(cursors[state]++) == Moves.TAU) {
          int target = graph.target(cursors[state] - 1);
          if (heights[target] == 0) {
            path.push(target);
          }
          while (heights[target] > 0
              && components[target] == OPEN
              && roots.topInt() > heights[target]) {
            roots.popInt();
          }
        }
      }
    }
    return components;
  }
}
