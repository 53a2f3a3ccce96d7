package dev.pleat.csp;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A small system with taus, ticks and cycles, and the textbook definitions of what it does. */
record RandomSystem(List<Edge> edges) implements TransitionSystem {
  record Edge(int from, int event, int to) {}

  static final int EVENTS = 3;

  /** The reverse of the order of ids, so that a mix-up of the two shows. */
  static final EventOrder ORDER = (a, b) -> Integer.compare(b, a);

  static RandomSystem of(Random random) {
    int states = 1 + random.nextInt(5);
    List<Edge> edges = new ArrayList<>();
    for (int count = random.nextInt(4 * states); count > 0; count--) {
      int event = TICK + random.nextInt(EVENTS - TICK);
      edges.add(
          new Edge(random.nextInt(states), event, event == TICK ? states : random.nextInt(states)));
    }
    return new RandomSystem(edges);
  }

  @Override
  public int initial() {
    return 0;
  }

  @Override
  public void transitions(int state, Sink sink) {
    edges.stream()
        .filter(edge -> edge.from() == state)
        .forEach(edge -> sink.accept(edge.event(), edge.to()));
  }

  Set<Integer> after(List<Integer> trace) {
    Set<Integer> states = closure(Set.of(0));
    for (int event : trace) {
      states = closure(step(states, event));
    }
    return states;
  }

  Set<Integer> step(Set<Integer> states, int event) {
    Set<Integer> targets = new HashSet<>();
    for (Edge edge : edges) {
      if (edge.event() == event && states.contains(edge.from())) {
        targets.add(edge.to());
      }
    }
    return targets;
  }

  Set<Integer> closure(Set<Integer> states) {
    Set<Integer> larger = step(states, TAU);
    larger.addAll(states);
    return larger.equals(states) ? larger : closure(larger);
  }

  /** The traces by length, and then by {@link #ORDER} with tick first. */
  List<List<Integer>> traces(int depth) {
    List<List<Integer>> traces = new ArrayList<>(List.of(List.of()));
    for (int i = 0; i < traces.size() && traces.get(i).size() < depth; i++) {
      for (int event : List.of(TICK, 2, 1, 0)) {
        List<Integer> longer = Traces.append(traces.get(i), event);
        if (!after(longer).isEmpty()) {
          traces.add(longer);
        }
      }
    }
    return traces;
  }
}
