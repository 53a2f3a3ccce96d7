package dev.pleat.generator;

/** An exchange, from one node at which the specification rests to another. */
public final class Move {
  private final int source;
  private final Exchange exchange;
  private final int target;
  final int[] edges;

  Move(int source, Exchange exchange, int target, int[] edges) {
    this.source = source;
    this.exchange = exchange;
    this.target = target;
    this.edges = edges;
  }

  public int source() {
    return source;
  }

  public Exchange exchange() {
    return exchange;
  }

  public int target() {
    return target;
  }
}
