package dev.pleat.csp;

import static dev.pleat.csp.TransitionSystem.TAU;
import static dev.pleat.csp.TransitionSystem.TICK;

import dev.pleat.csp.store.IntTuples;
import dev.pleat.csp.store.Moves;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Decides {@code spec [T= impl}, by breadth-first search over pairs of a node of the normalised
 * specification and a state of the implementation.
 *
 * <p>The queue holds traces, by length and then in the order of events, each with the states that
 * its last event leads to. A pair is expanded once, under the least trace that reaches it, so the
 * first counterexample is the least. Neither system is asked about a trace before its turn.
 */
public final class TracesRefinement {
  /** The result of a check. {@code states} is the number of pairs that were expanded. */
  public sealed interface Verdict {
    /** Every trace of the implementation is one of the specification. */
    record Holds(int states) implements Verdict {}

    /** The specification cannot do the last event of this trace, which may be a tick. */
    record Fails(List<Integer> trace, int states) implements Verdict {}

    /** The check needs more pairs than the limit, or a larger node of the specification. */
    record Undecided(int states) implements Verdict {}
  }

  private static final int NO_TRACE = -1;

  private final Normalised spec;
  private final TransitionSystem impl;
  private final EventOrder order;
  private final int maxStates;

  private final IntTuples expanded = new IntTuples();
  private final int[] pair = new int[2];
  // An entry is a trace, the event that extends it, a count, and that many states.
  private final IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
  // For each trace: the trace that it extends, its last event, and the specification's node.
  private final IntArrayList parents = new IntArrayList();
  private final IntArrayList lastEvents = new IntArrayList();
  private final IntArrayList nodes = new IntArrayList();

  private final IntArrayList pending = new IntArrayList();
  private final Moves visible = new Moves();
  private final TransitionSystem.Sink sink = this::collect;

  private TracesRefinement(
      TransitionSystem spec, TransitionSystem impl, EventOrder order, int maxStates) {
    this.spec = new Normalised(spec, order, maxStates);
    this.impl = impl;
    this.order = order;
    this.maxStates = maxStates;
  }

  /**
   * A counterexample has the fewest visible events, and is the least of those by {@code order},
   * with tick before any event. At most {@code maxStates} pairs are expanded.
   */
  public static Verdict check(
      TransitionSystem spec, TransitionSystem impl, EventOrder order, int maxStates) {
    return new TracesRefinement(spec, impl, order, maxStates).search();
  }

  private Verdict search() {
    int parent = NO_TRACE;
    int last = TAU;
    int node = spec.initialOrTooLarge();
    pending.add(impl.initial());
    while (node >= 0 && expandPending(node)) {
      if (visible.size() > 0) {
        int trace = nodes.size();
        parents.add(parent);
        lastEvents.add(last);
        nodes.add(node);
        for (int event : visibleEvents()) {
          if (!spec.offers(node, event)) {
            return new Verdict.Fails(events(trace, event), expanded.size());
          }
          if (event != TICK) {
            enqueue(trace, event);
          }
        }
      }
      if (queue.isEmpty()) {
        return new Verdict.Holds(expanded.size());
      }
      parent = queue.dequeueInt();
      last = queue.dequeueInt();
      for (int count = queue.dequeueInt(); count > 0; count--) {
        pending.add(queue.dequeueInt());
      }
      node = spec.afterOrTooLarge(nodes.getInt(parent), last);
    }
    return new Verdict.Undecided(Math.min(expanded.size(), maxStates));
  }

  /** Expands the new pairs among the pending states and their taus; false at the limit. */
  private boolean expandPending(int node) {
    visible.truncate(0);
    for (int i = 0; i < pending.size(); i++) {
      pair[0] = node;
      pair[1] = pending.getInt(i);
      int before = expanded.size();
      if (expanded.intern(pair, 2) == before) {
        if (before >= maxStates) {
          return false;
        }
        impl.transitions(pair[1], sink);
      }
    }
    pending.clear();
    visible.sort(0);
    return true;
  }

  private void collect(int event, int target) {
    if (event == TAU) {
      pending.add(target);
    } else {
      visible.add(event, target);
    }
  }

  private int[] visibleEvents() {
    IntArrayList distinct = new IntArrayList();
    for (int i = 0; i < visible.size(); i++) {
      if (i == 0 || visible.event(i) != visible.event(i - 1)) {
        distinct.add(visible.event(i));
      }
    }
    int[] events = distinct.toIntArray();
    IntArrays.quickSort(events, events[0] == TICK ? 1 : 0, events.length, order::compare);
    return events;
  }

  private void enqueue(int trace, int event) {
    int from = visible.lowerBound(0, visible.size(), event);
    int to = visible.lowerBound(from, visible.size(), event + 1);
    queue.enqueue(trace);
    queue.enqueue(event);
    queue.enqueue(to - from);
    for (int i = from; i < to; i++) {
      queue.enqueue(visible.target(i));
    }
  }

  private List<Integer> events(int trace, int last) {
    List<Integer> events = new ArrayList<>(List.of(last));
    for (int t = trace; parents.getInt(t) != NO_TRACE; t = parents.getInt(t)) {
      events.add(lastEvents.getInt(t));
    }
    Collections.reverse(events);
    return List.copyOf(events);
  }
}
