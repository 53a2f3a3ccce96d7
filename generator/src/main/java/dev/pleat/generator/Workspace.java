package dev.pleat.generator;

import dev.pleat.model.Avoided;
import dev.pleat.model.Waypoint;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A specification's graph and all that threads remember about it. None of it changes an outcome, so
 * it can be dropped whole when it has grown too large.
 */
final class Workspace {
  private static final int MAX_LEGS = 200_000;

  /** A smaller network is soon searched whole, and needs no guidance. */
  private static final int LARGE_NETWORK = 100_000;

  final SpecGraph graph;
  final Parts parts;
  final Explorer explorer;
  final TestSteps steps;
  final FailedPrefixes failed = new FailedPrefixes();

  final int maxStates;
  private final Map<Avoided, Legs> legs = new ConcurrentHashMap<>();
  private volatile @Nullable RouteTables tables;

  Workspace(Specification specification, int maxStates) {
    this.maxStates = maxStates;
    graph = new SpecGraph(specification, maxStates);
    parts = new Parts(specification, LARGE_NETWORK);
    explorer = new Explorer(graph, maxStates);
    steps = new TestSteps(graph);
  }

  /**
   * One object for each waypoint under one {@code avoiding} clause, since tables go by identity.
   */
  final class Legs {
    private final AvoidedEvents avoided;
    private final Map<Waypoint, Leg> known = new ConcurrentHashMap<>();

    private Legs(Avoided avoided) {
      this.avoided = new AvoidedEvents(avoided);
    }

    AvoidedEvents avoided() {
      return avoided;
    }

    Leg of(Waypoint waypoint) {
      if (known.size() > MAX_LEGS) {
        known.clear();
      }
      return known.computeIfAbsent(waypoint, unused -> graph.leg(waypoint, avoided));
    }
  }

  Legs legs(Avoided avoided) {
    return legs.computeIfAbsent(avoided, Legs::new);
  }

  /** The tables, once the whole graph is known. */
  @Nullable RouteTables tables() {
    WholeGraph whole = explorer.whole();
    if (tables == null && whole != null) {
      tables = new RouteTables(whole, Runtime.getRuntime().maxMemory() / 6 / Integer.BYTES);
    }
    return tables;
  }

  /** Searches in different parts of an endless specification would otherwise fill the heap. */
  boolean isOvergrown() {
    return graph.size() > maxStates * 1.25;
  }
}
