package dev.pleat.csp.compress;

/** The equivalences by which states are merged. Each tells a state that can diverge from others. */
public enum Bisimulation {
  /** A step is matched by the same step. */
  STRONG,
  /** Internal steps may come before the matching one. */
  DELAY,
  /** Internal steps may come before and after it. */
  WEAK;

  public Graph quotient(Graph graph) {
    Graph prepared = this == STRONG ? graph : TauLoops.factor(graph);
    return prepared.merge(new Signatures(prepared, this).refine(), this == STRONG);
  }
}
