package dev.pleat.sampling.orders;

/** The paths through a graph that hold one order. Finding them takes a pass over the edges. */
final class Route {
  private final Graph graph;
  private final int[] order;

  /** For each state, how much of the order must be held already for the rest to be possible. */
  private final int[] needed;

  Route(Graph graph, int[] order, Effort effort) {
    this.graph = graph;
    this.order = order;
    needed = new int[graph.states()];
    for (int state = graph.states() - 1; state >= 0; state--) {
      int least = order.length;
      for (int edge = graph.firstEdge(state); edge < graph.endEdge(state) && least > 0; edge++) {
        int after = needed[graph.target(edge)];
        boolean helps = after > 0 && order[after - 1] == graph.waypoint(edge);
        least = Math.min(least, helps ? after - 1 : after);
      }
      needed[state] = least;
    }
    effort.spend(graph.edges());
  }

  /** How much of the order is held after the edge, if {@code held} was before it. */
  int advance(int held, int edge) {
    return !isWhole(held) && order[held] == graph.waypoint(edge) ? held + 1 : held;
  }

  boolean allows(int held, int edge) {
    return advance(held, edge) >= needed[graph.target(edge)];
  }

  boolean isWhole(int held) {
    return held == order.length;
  }
}
