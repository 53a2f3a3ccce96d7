package dev.pleat.csp;

import static dev.pleat.csp.TransitionSystem.TICK;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists the traces of a normalised system, depth first. */
final class Traces {
  private Traces() {}

  static List<List<Integer>> of(Normalised system, int depth) {
    List<List<Integer>> traces = new ArrayList<>();
    collect(system, system.initial(), List.of(), depth, traces);
    return traces;
  }

  static <T> List<T> append(List<T> trace, T event) {
    return Stream.concat(trace.stream(), Stream.of(event)).toList();
  }

  private static void collect(
      Normalised system, int node, List<Integer> trace, int depth, List<List<Integer>> traces) {
    traces.add(trace);
    if (trace.size() < depth) {
      if (system.mayTerminate(node)) {
        traces.add(append(trace, TICK));
      }
      for (int event : system.events(node)) {
        collect(system, system.after(node, event), append(trace, event), depth, traces);
      }
    }
  }
}
