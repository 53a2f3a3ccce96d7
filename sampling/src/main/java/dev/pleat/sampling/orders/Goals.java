package dev.pleat.sampling.orders;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The orders that a family has, numbered from 0, as the leaves of a trie. The trie's inner nodes are
 * their proper prefixes, numbered apart from the leaves; each is found with the set of states in
 * which a purpose can be once it has held that prefix.
 */
final class Goals {
  static final int ROOT = 0;
  static final int NONE = -1;
  private static final int MAX_GOALS = 2_000_000;
  private static final int MAX_CELLS = 16_000_000;

  private final Graph graph;
  private final int strength;
  private final int width;
  private final Effort effort;

  /** At {@code node * width + waypoint}: a node, a goal if the prefix is then whole, or NONE. */
  private final IntArrayList children = new IntArrayList();

  private final IntArrayList cellOfNode = new IntArrayList();
  private final IntArrayList cellOfGoal = new IntArrayList();
  private final int[] lastSeen;

  /** The strength must be from 1 to the length of the longest purpose. */
  Goals(Graph graph, int strength, Effort effort) {
    this.graph = graph;
    this.strength = strength;
    this.effort = effort;
    width = graph.waypoints();
    lastSeen = new int[width];
    BitSet start = new BitSet();
    start.set(Graph.START);
    addNode(NONE, start, strength, edgesByWaypoint());
  }

  /** For each waypoint, the source and target of each of its edges, in turn. */
  private IntArrayList[] edgesByWaypoint() {
    IntArrayList[] edges = new IntArrayList[width];
    Arrays.setAll(edges, waypoint -> new IntArrayList());
    for (int state = 0; state < graph.states(); state++) {
      for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
        edges[graph.waypoint(edge)].add(state);
        edges[graph.waypoint(edge)].add(graph.target(edge));
      }
    }
    return edges;
  }

  private void addNode(int cell, BitSet states, int missing, IntArrayList[] edgesByWaypoint) {
    int first = children.size();
    effort.require((long) first + width, MAX_CELLS, "partial orders");
    cellOfNode.add(cell);
    children.size(first + width);
    addReachable(states);
    for (int waypoint = 0; waypoint < width; waypoint++) {
      BitSet after = after(states, edgesByWaypoint[waypoint], missing - 1);
      if (after.isEmpty()) {
        children.set(first + waypoint, NONE);
      } else if (missing == 1) {
        children.set(first + waypoint, size());
        cellOfGoal.add(first + waypoint);
      } else {
        children.set(first + waypoint, nodes());
        addNode(first + waypoint, after, missing - 1, edgesByWaypoint);
      }
    }
    effort.require(size(), MAX_GOALS, "distinct orders");
    effort.requireStepsLeft();
  }

  private void addReachable(BitSet states) {
    for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
      for (int edge = graph.firstEdge(state); edge < graph.endEdge(state); edge++) {
        states.set(graph.target(edge));
      }
      effort.spend(1L + graph.endEdge(state) - graph.firstEdge(state));
    }
  }

  /** Where the edges lead with room for the missing waypoints; one state will do if none is. */
  private BitSet after(BitSet states, IntArrayList edges, int missing) {
    BitSet after = new BitSet();
    for (int i = 0; i < edges.size() && (missing > 0 || after.isEmpty()); i += 2) {
      effort.spend(1);
      if (states.get(edges.getInt(i)) && graph.longest(edges.getInt(i + 1)) >= missing) {
        after.set(edges.getInt(i + 1));
      }
    }
    return after;
  }

  int strength() {
    return strength;
  }

  int size() {
    return cellOfGoal.size();
  }

  int nodes() {
    return cellOfNode.size();
  }

  int child(int node, int waypoint) {
    return children.getInt(node * width + waypoint);
  }

  int parentOfGoal(int goal) {
    return cellOfGoal.getInt(goal) / width;
  }

  /** NONE for the root. */
  int parentOfNode(int node) {
    return node == ROOT ? NONE : cellOfNode.getInt(node) / width;
  }

  /** The goal's waypoints. */
  int[] order(int goal) {
    int[] order = new int[strength];
    int cell = cellOfGoal.getInt(goal);
    for (int i = strength - 1; i >= 0; i--) {
      order[i] = cell % width;
      cell = cellOfNode.getInt(cell / width);
    }
    return order;
  }

  /** Fills {@code held} with the goals that a word of the family holds, each once. */
  void heldBy(int[] word, IntArrayList held) {
    for (int waypoint : word) {
      lastSeen[waypoint] = NONE;
    }
    int[] previous = new int[word.length];
    for (int i = 0; i < word.length; i++) {
      previous[i] = lastSeen[word[i]];
      lastSeen[word[i]] = i;
    }
    held.clear();
    collect(word, previous, 0, ROOT, strength, held);
    effort.spend(held.size());
  }

  /** Takes only the first occurrence of each waypoint, so that no goal is met twice. */
  private void collect(
      int[] word, int[] previous, int from, int node, int missing, IntArrayList held) {
    effort.spend(1L + word.length - from);
    for (int i = from; i <= word.length - missing; i++) {
      if (previous[i] < from) {
        if (missing == 1) {
          held.add(child(node, word[i]));
        } else {
          collect(word, previous, i + 1, child(node, word[i]), missing - 1, held);
        }
      }
    }
  }
}
