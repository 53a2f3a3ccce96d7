package dev.pleat.csp;

import static dev.pleat.csp.TransitionSystem.TAU;
import static dev.pleat.csp.TransitionSystem.TICK;

import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.store.IntTuples;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * For each node of a normal form, the sets of events that it may offer while it refuses all others:
 * those of each stable state, and tick alone for a state that can terminate, since tick is a
 * signal.
 */
final class Acceptances {
  private final CachedTransitions transitions;
  private final IntTuples nodes;
  // A set is sorted by id. A family is a sorted tuple of sets.
  private final IntTuples sets = new IntTuples();
  private final IntTuples families = new IntTuples();
  private final IntTable familyOfNode = new IntTable();

  Acceptances(CachedTransitions transitions, IntTuples nodes) {
    this.transitions = transitions;
    this.nodes = nodes;
  }

  boolean anyWithin(int node, int[] events) {
    int family = family(node);
    for (int i = 0; i < families.length(family); i++) {
      if (isWithin(families.get(family, i), events)) {
        return true;
      }
    }
    return false;
  }

  boolean anyWithout(int node, int event) {
    int family = family(node);
    for (int i = 0; i < families.length(family); i++) {
      if (!holds(sets, families.get(family, i), event)) {
        return true;
      }
    }
    return false;
  }

  /** The sets that hold no other. */
  List<List<Integer>> least(int node) {
    int[] family = families.toArray(family(node));
    IntArrays.mergeSort(family, (a, b) -> Integer.compare(sets.length(a), sets.length(b)));
    IntArrayList least = new IntArrayList();
    for (int set : family) {
      int[] events = sets.toArray(set);
      if (least.intStream().noneMatch(smaller -> isWithin(smaller, events))) {
        least.add(set);
      }
    }
    return least.intStream().<List<Integer>>mapToObj(set -> IntList.of(sets.toArray(set))).toList();
  }

  /** Binary search in a sorted tuple. */
  static boolean holds(IntTuples tuples, int tuple, int item) {
    int low = 0;
    int high = tuples.length(tuple);
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (tuples.get(tuple, middle) < item) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < tuples.length(tuple) && tuples.get(tuple, low) == item;
  }

  private boolean isWithin(int set, int[] events) {
    for (int i = 0; i < sets.length(set); i++) {
      if (Arrays.binarySearch(events, sets.get(set, i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private int family(int node) {
    if (familyOfNode.get(node) == IntTable.ABSENT) {
      IntArrayList found = new IntArrayList();
      for (int i = 0; i < nodes.length(node); i++) {
        int state = nodes.get(node, i);
        if (transitions.has(state, TICK)) {
          found.add(sets.intern(new int[] {TICK}, 1));
        } else if (!transitions.has(state, TAU)) {
          found.add(offered(state));
        }
      }
      familyOfNode.set(node, internDistinct(families, found));
    }
    return familyOfNode.get(node);
  }

  private int offered(int state) {
    IntArrayList events = new IntArrayList();
    for (int t = transitions.first(state, 0), end = transitions.end(state); t < end; t++) {
      events.add(transitions.event(t));
    }
    return internDistinct(sets, events);
  }

  private static int internDistinct(IntTuples tuples, IntArrayList list) {
    int[] items = list.elements();
    Arrays.sort(items, 0, list.size());
    int distinct = 0;
    for (int i = 0; i < list.size(); i++) {
      if (distinct == 0 || items[i] != items[distinct - 1]) {
        items[distinct++] = items[i];
      }
    }
    return tuples.intern(items, distinct);
  }
}
