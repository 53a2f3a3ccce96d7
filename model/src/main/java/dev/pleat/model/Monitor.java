package dev.pleat.model;

/** A deterministic automaton over waypoints that drops a prefix with all its continuations. */
public interface Monitor {
  /** The state before any waypoint. The others are larger. */
  int START = 0;

  int DEAD = -1;

  /** Lets every purpose through. */
  Monitor EVERYTHING = (state, waypoint) -> START;

  /** The state after one more waypoint, or {@link #DEAD}. */
  int next(int state, Waypoint waypoint);
}
