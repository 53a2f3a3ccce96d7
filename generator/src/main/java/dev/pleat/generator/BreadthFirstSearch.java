package dev.pleat.generator;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Searches the product of specification and purpose directly. Both are deterministic and edges are
 * in order, so the first trace to reach a pair is the least of the shortest.
 */
final class BreadthFirstSearch implements ScenarioSearch {
  private final int startNode;
  private final int startState;
  private final boolean inputFirst;

  BreadthFirstSearch() {
    this(0, 0, false);
  }

  /** A search from the middle of a scenario, which may have to go on with an input. */
  BreadthFirstSearch(int node, int state, boolean inputFirst) {
    startNode = node;
    startState = state;
    this.inputFirst = inputFirst;
  }

  @Override
  public Finding explore(SpecGraph graph, Goal purpose, SearchBudget budget) {
    IntArrayList nodes = IntArrayList.of(startNode);
    IntArrayList states = IntArrayList.of(startState);
    IntArrayList parents = IntArrayList.of(-1);
    if (!inputFirst) {
      budget.discover(startNode, startState);
    }
    for (int pair = 0; pair < nodes.size(); pair++) {
      Node node = graph.node(nodes.getInt(pair));
      int state = states.getInt(pair);
      if (purpose.isMet(state)) {
        IntArrayList edges = new IntArrayList();
        for (int to = pair; to > 0; to = parents.getInt(to)) {
          int from = parents.getInt(to);
          edges.add(
              firstEdge(
                  from,
                  graph.node(nodes.getInt(from)),
                  purpose,
                  states.getInt(from),
                  nodes.getInt(to),
                  states.getInt(to)));
        }
        return new Finding.Scenario(IntArrays.reverse(edges.toIntArray()));
      }
      for (int edge = 0; edge < node.targets.length; edge++) {
        int target = node.targets[edge];
        budget.see(target);
        int next = next(pair, purpose, state, node.labels[edge]);
        if (next != Leg.REFUSED && budget.discover(target, next)) {
          nodes.add(target);
          states.add(next);
          parents.add(pair);
        }
      }
    }
    return new Finding.Dead(budget.met());
  }

  private int next(int pair, Goal purpose, int state, Label label) {
    return inputFirst && pair == 0 && !label.isInput() ? Leg.REFUSED : purpose.next(state, label);
  }

  private int firstEdge(int pair, Node node, Goal purpose, int state, int target, int targetState) {
    int edge = 0;
    while (node.targets[edge] != target
        || next(pair, purpose, state, node.labels[edge]) != targetState) {
      edge++;
    }
    return edge;
  }
}
