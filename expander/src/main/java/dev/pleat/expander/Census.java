package dev.pleat.expander;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts an automaton's words by sending numbers of paths down from the start. A state's number is
 * dropped once it has been passed on, so a long loop holds a few large numbers and not thousands.
 */
final class Census {
  /** The paths that reach one state, by their number of waypoints less {@code shift}. */
  private static final class Arrivals {
    final Map<Integer, BigInteger> paths = new HashMap<>(2);
    int shift;
  }

  private final Automaton automaton;
  private final Budget budget;

  Census(Automaton automaton, Budget budget) {
    this.automaton = automaton;
    this.budget = budget;
  }

  BigInteger total() {
    @Nullable BigInteger[] arrivals = new BigInteger[automaton.states()];
    arrivals[automaton.start()] = budget.hold(BigInteger.ONE);
    BigInteger total = BigInteger.ZERO;
    for (int state = automaton.start(); state >= 0; state--) {
      BigInteger paths = requireNonNull(arrivals[state]);
      arrivals[state] = null;
      if (automaton.accepts(state)) {
        total = budget.computed(total.add(paths));
      }
      for (int edge = automaton.firstEdge(state); edge < automaton.endEdge(state); ) {
        int end = automaton.endOfRun(state, edge);
        int target = automaton.target(edge);
        arrivals[target] = add(arrivals[target], paths, end - edge);
        edge = end;
      }
      budget.release(paths);
    }
    return total;
  }

  SortedMap<Integer, BigInteger> byLength() {
    @Nullable Arrivals[] arrivals = new Arrivals[automaton.states()];
    Arrivals origin = new Arrivals();
    origin.paths.put(0, budget.hold(BigInteger.ONE));
    arrivals[automaton.start()] = origin;
    Arrivals accepted = new Arrivals();
    for (int state = automaton.start(); state >= 0; state--) {
      Arrivals here = requireNonNull(arrivals[state]);
      arrivals[state] = null;
      if (automaton.accepts(state)) {
        send(here, 0, 1, accepted);
      }
      passOn(state, here, arrivals);
    }
    return new TreeMap<>(accepted.paths);
  }

  private void passOn(int state, Arrivals here, @Nullable Arrivals[] arrivals) {
    for (int edge = automaton.firstEdge(state); edge < automaton.endEdge(state); ) {
      int target = automaton.target(edge);
      Arrivals there = arrivals[target];
      if (there == null && edge + 1 == automaton.endEdge(state)) {
        // Handing the table over keeps a chain of states from copying it once each.
        here.shift += automaton.waypoints(edge);
        arrivals[target] = here;
        return;
      }
      if (there == null) {
        there = new Arrivals();
        arrivals[target] = there;
      }
      // The edges of a run agree on this, since only those that end a waypoint lead between two.
      int end = automaton.endOfRun(state, edge);
      send(here, automaton.waypoints(edge), end - edge, there);
      edge = end;
    }
    here.paths.values().forEach(budget::release);
  }

  private void send(Arrivals from, int waypoints, int edges, Arrivals to) {
    for (Map.Entry<Integer, BigInteger> entry : from.paths.entrySet()) {
      int length = entry.getKey() + from.shift + waypoints - to.shift;
      to.paths.put(length, add(to.paths.get(length), entry.getValue(), edges));
    }
  }

  /** {@code held + paths * edges}, which is held in its place. */
  private BigInteger add(@Nullable BigInteger held, BigInteger paths, int edges) {
    BigInteger sum = edges == 1 ? paths : paths.multiply(BigInteger.valueOf(edges));
    if (held != null) {
      budget.release(held);
      sum = sum.add(held);
    }
    return budget.hold(budget.computed(sum));
  }
}
