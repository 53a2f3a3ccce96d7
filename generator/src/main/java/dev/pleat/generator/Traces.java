package dev.pleat.generator;

import dev.pleat.model.Avoided;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Follows events that a suite or a run has only as text. */
final class Traces {
  private static final int MAX_NODES = 100_000;

  private Traces() {}

  /** The edges of as much of the trace as the specification allows. */
  static int[] follow(SpecGraph graph, List<String> trace) {
    IntArrayList edges = new IntArrayList();
    int id = graph.initial();
    for (String event : trace) {
      Node node = graph.node(id);
      int edge = node.edgeOf(event);
      if (edge < 0) {
        break;
      }
      edges.add(edge);
      id = node.targets[edge];
    }
    return edges.toIntArray();
  }

  static List<String> events(SpecGraph graph, int[] edges) {
    List<String> events = new ArrayList<>();
    int id = graph.initial();
    for (int edge : edges) {
      events.add(graph.node(id).labels[edge].text());
      id = graph.node(id).targets[edge];
    }
    return events;
  }

  /** The least shortest scenario that starts with the trace; after silence, an input comes next. */
  static Optional<int[]> resume(
      SpecGraph graph, Goal purpose, List<String> trace, boolean silent, int maxStates) {
    int[] taken = follow(graph, trace);
    int id = graph.initial();
    int state = 0;
    for (int edge : taken) {
      if (state == Leg.REFUSED || purpose.isMet(state)) {
        return Optional.empty();
      }
      state = purpose.next(state, graph.node(id).labels[edge]);
      id = graph.node(id).targets[edge];
    }
    if (taken.length < trace.size() || state == Leg.REFUSED) {
      return Optional.empty();
    }
    return new BreadthFirstSearch(id, state, silent)
                .find(graph, purpose, new SearchBudget(maxStates))
            instanceof Finding.Scenario rest
        ? Optional.of(IntStream.concat(IntStream.of(taken), IntStream.of(rest.edges())).toArray())
        : Optional.empty();
  }

  /** The least shortest scenario that has these inputs and no others. */
  static Optional<int[]> sending(SpecGraph graph, List<String> inputs) {
    AvoidedEvents others = new AvoidedEvents(new Avoided(true, List.of()));
    Leg[] purpose = new Leg[inputs.size()];
    // An input's label is found among the nodes that outputs lead to from the input before.
    Set<Integer> reached = Set.of(graph.initial());
    for (int i = 0; i < purpose.length; i++) {
      Set<Integer> seen = new HashSet<>(reached);
      Deque<Integer> waiting = new ArrayDeque<>(reached);
      reached = new HashSet<>();
      while (!waiting.isEmpty() && seen.size() < MAX_NODES) {
        Node node = graph.node(waiting.remove());
        int sent = node.edgeOf(inputs.get(i));
        if (sent >= 0) {
          purpose[i] = new Leg(node.labels[sent], null, others);
          reached.add(node.targets[sent]);
        }
        for (int edge = 0; edge < node.targets.length; edge++) {
          if (!node.labels[edge].isInput() && seen.add(node.targets[edge])) {
            waiting.add(node.targets[edge]);
          }
        }
      }
      if (reached.isEmpty()) {
        return Optional.empty();
      }
    }
    return new BreadthFirstSearch().find(graph, purpose, new SearchBudget(MAX_NODES))
            instanceof Finding.Scenario scenario
        ? Optional.of(scenario.edges())
        : Optional.empty();
  }
}
