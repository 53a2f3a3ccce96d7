package dev.pleat.generator;

import dev.pleat.model.Avoided;
import dev.pleat.model.Monitor;
import dev.pleat.model.Waypoint;
import dev.pleat.suite.Outcome;
import java.util.List;

/** Turns purposes into outcomes. Threads share a generator, and each takes a worker of its own. */
public interface Generator {
  /** The most states of the specification that one purpose's search may see, by default. */
  int DEFAULT_MAX_STATES = 1_000_000;

  /** Derives one schema's outcomes, on one thread. */
  interface Worker {
    Outcome derive(List<Waypoint> purpose);
  }

  Worker worker(String schema, Avoided avoided);

  /**
   * Whether a tester that did not wait for outputs could meet this purpose, as a short search
   * shows.
   */
  boolean eagerTesterMeets(List<Waypoint> purpose, Avoided avoided);

  /**
   * A monitor that lets through the purposes that have a test, for one thread. It throws {@link
   * TooLarge} once it has seen more states than one purpose's search may.
   *
   * @param callsOnly whether it will be asked about calls alone, which lets it merge more states
   */
  Monitor feasibility(Avoided avoided, boolean callsOnly);

  /** The specification is too large for a monitor. */
  final class TooLarge extends RuntimeException {}

  static Generator of(Specification specification, Engine engine, int maxStates) {
    return new SpecifiedGenerator(specification, engine, maxStates);
  }

  /** With no specification, a purpose is its own test. */
  static Generator literal() {
    return new LiteralGenerator();
  }
}
