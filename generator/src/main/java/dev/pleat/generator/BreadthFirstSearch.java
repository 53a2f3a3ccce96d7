package dev.pleat.generator;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Searches the product of specification and purpose directly. Both are deterministic and edges are
 * in order, so the first trace to reach a pair is the least of the shortest.
 */
final class BreadthFirstSearch implements ScenarioSearch {
  @Override
  public Finding explore(SpecGraph graph, Leg[] purpose, SearchBudget budget) {
    IntArrayList nodes = IntArrayList.of(graph.initial());
    IntArrayList states = IntArrayList.of(0);
    IntArrayList parents = IntArrayList.of(-1);
    for (int pair = 0; pair < nodes.size(); pair++) {
      Node node = graph.node(nodes.getInt(pair));
      int state = states.getInt(pair);
      if (state == Leg.MET * purpose.length) {
        IntArrayList edges = new IntArrayList();
        for (int to = pair; to > 0; to = parents.getInt(to)) {
          int from = parents.getInt(to);
          edges.add(
              firstEdge(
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
        int next = Leg.next(purpose, state, node.labels[edge]);
        if (next != Leg.REFUSED && budget.discover(target, next)) {
          nodes.add(target);
          states.add(next);
          parents.add(pair);
        }
      }
    }
    return new Finding.Dead(budget.met());
  }

  private static int firstEdge(Node node, Leg[] purpose, int state, int target, int targetState) {
    int edge = 0;
    while (node.targets[edge] != target
        || Leg.next(purpose, state, node.labels[edge]) != targetState) {
      edge++;
    }
    return edge;
  }
}
