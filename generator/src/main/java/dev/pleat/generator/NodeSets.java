package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;
import dev.pleat.model.Monitor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The nodes that the specification can be brought to once a prefix of waypoints has been met. They
 * depend on the prefix alone, so equal sets are one state of a {@link Monitor}. For one thread.
 *
 * <p>A purpose moves on at the first chance, and these sets let it wait. That admits no more
 * purposes: a waypoint that could have been met by an earlier filler is not avoided, so it may be a
 * filler itself.
 */
final class NodeSets {
  /** The most ints, or their worth in other objects, that the sets should come to hold. */
  static final long MAX_WEIGHT = 32_000_000;

  private static final int SET_WEIGHT = 60;
  private static final int MOVE_WEIGHT = 10;

  private record Reach(IntArrayList nodes, IdentityHashMap<Leg, Integer> after) {}

  private final SpecGraph graph;
  private final AvoidedEvents avoided;
  private final int maxStates;
  private final Predicate<Node> matters;
  private final List<Reach> sets = new ArrayList<>();
  private final Map<IntArrayList, Integer> ids = new HashMap<>();
  private final BitSet seen = new BitSet();
  private int seenCount;
  private long weight;

  /**
   * Only the nodes that {@code matters} holds for are kept; a waypoint must not start at another.
   */
  NodeSets(SpecGraph graph, AvoidedEvents avoided, int maxStates, Predicate<Node> matters) {
    this.graph = graph;
    this.avoided = avoided;
    this.maxStates = maxStates;
    this.matters = matters;
  }

  long weight() {
    return weight;
  }

  IntArrayList nodes(int set) {
    return reach(set).nodes();
  }

  /** The set once this waypoint too has been met, or {@link Monitor#DEAD}. */
  int after(int set, Leg leg) {
    Integer known = reach(set).after().get(leg);
    if (known == null) {
      IntSet met = meet(set, leg, unused -> {});
      known = met.isEmpty() ? Monitor.DEAD : close(met);
      reach(set).after().put(leg, known);
      weight += MOVE_WEIGHT;
    }
    return known;
  }

  /**
   * The nodes just after the waypoint. Each answer that its call can get goes to {@code answers}.
   */
  IntSet meet(int set, Leg leg, Consumer<Label> answers) {
    IntSet met = new IntOpenHashSet();
    IntSet called = new IntOpenHashSet();
    IntArrayList queue = new IntArrayList(nodes(set));
    int waiting = queue.size();
    for (int i = 0; i < queue.size(); i++) {
      Node node = node(queue.getInt(i));
      for (int edge = 0; edge < node.targets.length; edge++) {
        Label label = node.labels[edge];
        int next = leg.next(i < waiting ? Leg.WAITING : Leg.CALLED, label);
        if (i >= waiting && label.answers(leg.event())) {
          answers.accept(label);
        }
        if (next == Leg.MET) {
          met.add(node.targets[edge]);
        } else if (next == Leg.CALLED && called.add(node.targets[edge])) {
          queue.add(node.targets[edge]);
        }
      }
    }
    return met;
  }

  private Reach reach(int set) {
    if (sets.isEmpty()) {
      try {
        close(IntOpenHashSet.of(graph.initial()));
      } catch (StateLimitReached limit) {
        throw new Generator.TooLarge();
      }
    }
    return sets.get(set);
  }

  /** Adds all that fillers lead to, and gives the set's number. */
  private int close(IntSet reached) {
    IntArrayList queue = new IntArrayList(reached);
    IntArrayList kept = new IntArrayList();
    for (int i = 0; i < queue.size(); i++) {
      Node node = node(queue.getInt(i));
      if (matters.test(node)) {
        kept.add(queue.getInt(i));
      }
      for (int edge = 0; edge < node.targets.length; edge++) {
        if (!avoided.contains(node.labels[edge]) && reached.add(node.targets[edge])) {
          queue.add(node.targets[edge]);
        }
      }
    }
    kept.sort(null);
    kept.trim();
    return ids.computeIfAbsent(
        kept,
        unused -> {
          weight += SET_WEIGHT + kept.size();
          sets.add(new Reach(kept, new IdentityHashMap<>(2)));
          return sets.size() - 1;
        });
  }

  private Node node(int id) {
    if (!seen.get(id)) {
      seen.set(id);
      seenCount++;
    }
    if (seenCount > maxStates) {
      throw new Generator.TooLarge();
    }
    try {
      return graph.node(id);
    } catch (StateLimitReached limit) {
      throw new Generator.TooLarge();
    }
  }
}
