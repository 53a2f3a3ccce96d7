package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterative deepening on a lower bound (Korf's IDA*), for one purpose. No round allows more events
 * than the shortest scenario has, and each walks in the order of events, so the first scenario that
 * it finds is the least of the shortest. It proves nothing: it finds that scenario or gives up.
 */
final class GuidedSearch {
  private static final int MAX_VISITS = 200_000;

  /** A place on the current trace, and the last edge that was tried from it. */
  private static final class Visit {
    final Node node;
    final int state;
    final int[] partStates;
    int edge = -1;

    Visit(Node node, int state, int[] partStates) {
      this.node = node;
      this.state = state;
      this.partStates = partStates;
    }
  }

  private final SpecGraph graph;
  private final Parts parts;
  private final Goal goal;
  private final LowerBound bound;
  private final SearchBudget budget;
  private final List<Visit> trace = new ArrayList<>();
  private int visits;

  GuidedSearch(SpecGraph graph, Parts parts, Leg[] purpose, int maxStates) {
    this.graph = graph;
    this.parts = parts;
    goal = Goal.of(purpose);
    bound = new LowerBound(parts, purpose);
    budget = new SearchBudget(maxStates);
  }

  /** Null if it gives up. */
  Finding.@Nullable Scenario find() {
    try {
      long length = bound.from(0, new int[parts.size()]);
      while (length < Part.NO_WAY) {
        length = round(length);
        if (!trace.isEmpty()) {
          return new Finding.Scenario(
              trace.stream().limit(trace.size() - 1L).mapToInt(visit -> visit.edge).toArray());
        }
      }
      return null;
    } catch (SearchBudget.Exhausted
        | StateLimitReached
        | InvalidInputException
        | LimitException e) {
      // If a faulty node matters, the plain search that follows meets it too.
      return null;
    }
  }

  int visits() {
    return visits;
  }

  /** Leaves a scenario within this length in the trace, or else gives the next length to try. */
  private long round(long length) {
    long nextLength = Part.NO_WAY;
    Long2IntOpenHashMap depths = new Long2IntOpenHashMap();
    depths.defaultReturnValue(Integer.MAX_VALUE);
    visit(graph.initial(), 0, new int[parts.size()]);
    while (!trace.isEmpty()) {
      int depth = trace.size();
      Visit last = trace.get(depth - 1);
      if (goal.isMet(last.state)) {
        break;
      }
      if (++last.edge == last.node.targets.length) {
        trace.remove(depth - 1);
        continue;
      }
      Label label = last.node.labels[last.edge];
      int target = last.node.targets[last.edge];
      budget.see(target);
      int state = goal.next(last.state, label);
      long pair = (long) target << 24 | state;
      // A trace that got there as soon was a lesser one.
      if (state != Leg.REFUSED && depth < depths.get(pair)) {
        int[] partStates = parts.after(last.partStates, label);
        long least = depth + bound.from(state, partStates);
        if (least > length) {
          nextLength = Math.min(nextLength, least);
        } else {
          depths.put(pair, depth);
          visit(target, state, partStates);
        }
      }
    }
    return nextLength;
  }

  private void visit(int node, int state, int[] partStates) {
    if (++visits > MAX_VISITS) {
      throw new SearchBudget.Exhausted();
    }
    trace.add(new Visit(graph.node(node), state, partStates));
  }
}
