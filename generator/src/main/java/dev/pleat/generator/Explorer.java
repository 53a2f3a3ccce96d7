package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import org.jspecify.annotations.Nullable;

/** Explores a specification to its end, in instalments, if it has one within the limit. */
final class Explorer {
  private final SpecGraph graph;
  private final int maxStates;
  private int explored;
  private volatile boolean hopeless;
  private volatile @Nullable WholeGraph whole;

  Explorer(SpecGraph graph, int maxStates) {
    this.graph = graph;
    this.maxStates = maxStates;
  }

  @Nullable WholeGraph whole() {
    return whole;
  }

  boolean isHopeless() {
    return hopeless;
  }

  /** Explores up to this many more nodes. */
  synchronized void advance(long nodes) {
    if (whole != null || hopeless) {
      return;
    }
    try {
      int unused = graph.initial();
      for (long left = nodes;
          left > 0 && explored < graph.size() && graph.size() <= maxStates;
          left--) {
        graph.node(explored++);
      }
    } catch (StateLimitReached | InvalidInputException | LimitException e) {
      // No purpose may need that node, and one that does will meet the same in its own search.
      hopeless = true;
    }
    if (graph.size() > maxStates) {
      hopeless = true;
    } else if (!hopeless && explored == graph.size()) {
      whole = new WholeGraph(graph);
    }
  }
}
