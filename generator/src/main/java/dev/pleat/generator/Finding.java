package dev.pleat.generator;

/** The result of a search for a purpose's scenario. */
sealed interface Finding {

  /** The least shortest scenario, as the edge to take at each node from the initial one. */
  @SuppressWarnings("ArrayRecordComponent") // Made millions of times, and never compared.
  record Scenario(int[] edges) implements Finding {}

  /** There is none; {@code at} is the first waypoint that cannot be met. */
  record Dead(int at) implements Finding {}

  /** The search ended at a limit, having met {@code met} waypoints at most. */
  record Stopped(int met, String limit) implements Finding {}
}
