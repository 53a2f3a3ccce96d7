package dev.pleat.planning.explore;

import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.suite.Outcome.TestCase;
import java.util.List;

/** Tells which later step of a test shows the change of state that an exchange has made. */
public final class Aftermath {
  private ExchangeGraph graph;

  public Aftermath(ExchangeGraph graph) {
    this.graph = graph;
  }

  /**
   * Whether a step is in the first exchange that would go wrong had the one with this index changed
   * nothing; or whether that cannot be told.
   */
  public synchronized boolean mayShowFirstAt(TestCase test, int exchange, int step) {
    graph = graph.freshIfLarge();
    try {
      List<Move> path = graph.follow(test);
      Rival self = Rival.self(graph);
      int unchanged = path.get(exchange).source();
      int end =
          path.subList(0, exchange + 1).stream().mapToInt(move -> move.exchange().steps()).sum();
      for (Move move : path.subList(exchange + 1, path.size())) {
        if (unchanged == move.source()) {
          return false;
        }
        unchanged = self.after(unchanged, move);
        end += move.exchange().steps();
        if (step < end || unchanged == Rival.CAUGHT) {
          return step < end && unchanged < 0;
        }
        if (unchanged < 0) {
          return true;
        }
      }
      return false;
    } catch (UnfoldingStopped limit) {
      graph = graph.fresh();
      return true;
    }
  }
}
