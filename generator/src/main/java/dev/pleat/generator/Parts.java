package dev.pleat.generator;

import dev.pleat.csp.Normalised;
import dev.pleat.csp.Semantics;
import dev.pleat.csp.network.Projection;
import dev.pleat.model.Waypoint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The components of a specification that is a network. Each event is counted by at most one, so the
 * fillers that they need on their own add up to a lower bound for the whole (additive pattern
 * databases: Felner, Korf and Hanan, JAIR 2004). Threads may share it.
 */
final class Parts {
  /** An event, as a part that it needs knows it. */
  record Use(int part, int symbol) {}

  private final List<Part> parts = new ArrayList<>();
  private final Map<Waypoint.OfEvent, List<Use>> uses = new HashMap<>();
  private final SharedTable<List<Use>> usesByLabel = new SharedTable<>();

  /** There are none unless the components' states have at least so many combinations. */
  Parts(Specification specification, int leastCombinations) {
    synchronized (specification.script()) {
      Semantics semantics = specification.script().semantics(specification.values());
      List<Projection> projections =
          semantics
              .process(specification.process())
              .network()
              .map(Projection::all)
              .orElse(List.of());
      if (projections.stream().mapToDouble(Projection::states).reduce(1, (a, b) -> a * b)
          >= leastCombinations) {
        projections.forEach(projection -> add(projection, semantics));
      }
    }
  }

  private void add(Projection projection, Semantics semantics) {
    int[] alphabet = projection.alphabet();
    List<Waypoint.OfEvent> events =
        Arrays.stream(alphabet)
            .mapToObj(id -> new Waypoint.OfEvent(semantics.channel(id), semantics.fields(id)))
            .toList();
    int[] costs = events.stream().mapToInt(event -> uses.containsKey(event) ? 0 : 1).toArray();
    Part.of(new Normalised(projection, semantics, projection.states()), alphabet, costs)
        .ifPresent(
            part -> {
              for (int symbol = 0; symbol < alphabet.length; symbol++) {
                uses.computeIfAbsent(events.get(symbol), unused -> new ArrayList<>())
                    .add(new Use(parts.size(), symbol));
              }
              parts.add(part);
            });
  }

  int size() {
    return parts.size();
  }

  Part get(int part) {
    return parts.get(part);
  }

  List<Use> uses(Label label) {
    List<Use> known = usesByLabel.get(label.id());
    return known != null
        ? known
        : usesByLabel.put(label.id(), uses.getOrDefault(label.event(), List.of()));
  }

  /** The parts' states after an event that the specification can do. */
  int[] after(int[] states, Label label) {
    int[] next = states.clone();
    for (Use use : uses(label)) {
      next[use.part()] = get(use.part()).after(states[use.part()], use.symbol());
    }
    return next;
  }
}
