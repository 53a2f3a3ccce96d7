package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The N least shortest scenarios of a purpose. The product is deterministic, so paths are traces;
 * and a trace among the first N has, at each pair on its way, a prefix among that pair's first N.
 *
 * @param limit what stopped the search before it had found them all, if anything did
 */
record ShortestScenarios(List<int[]> found, Optional<String> limit) {

  static ShortestScenarios search(SpecGraph graph, Goal goal, int wanted, int maxStates) {
    List<int[]> found = new ArrayList<>();
    SearchBudget budget = new SearchBudget(maxStates);
    Long2IntOpenHashMap visits = new Long2IntOpenHashMap();
    IntArrayList states = IntArrayList.of(0);
    IntArrayList parents = IntArrayList.of(-1);
    IntArrayList edges = IntArrayList.of(-1);
    try {
      IntArrayList nodes = IntArrayList.of(graph.initial());
      visits.put(0, 1);
      for (int trace = 0; trace < nodes.size() && found.size() < wanted; trace++) {
        if (goal.isMet(states.getInt(trace))) {
          found.add(path(trace, parents, edges));
          continue;
        }
        if (nodes.size() > SearchBudget.maxPairs(maxStates)) {
          return new ShortestScenarios(
              found, Optional.of(SearchBudget.maxPairs(maxStates) + " traces"));
        }
        Node node = graph.node(nodes.getInt(trace));
        for (int edge = 0; edge < node.targets.length; edge++) {
          budget.see(node.targets[edge]);
          int next = goal.next(states.getInt(trace), node.labels[edge]);
          long pair = (long) node.targets[edge] << 24 | next;
          if (next != Leg.REFUSED && visits.get(pair) < wanted) {
            visits.addTo(pair, 1);
            nodes.add(node.targets[edge]);
            states.add(next);
            parents.add(trace);
            edges.add(edge);
          }
        }
      }
    } catch (SearchBudget.Exhausted | StateLimitReached limit) {
      return new ShortestScenarios(found, Optional.of(budget.limitReached()));
    }
    return new ShortestScenarios(found, Optional.empty());
  }

  private static int[] path(int trace, IntArrayList parents, IntArrayList edges) {
    IntArrayList path = new IntArrayList();
    for (int at = trace; at > 0; at = parents.getInt(at)) {
      path.add(edges.getInt(at));
    }
    return IntArrays.reverse(path.toIntArray());
  }
}
