package dev.pleat.uml.diagram;

import dev.pleat.diagnostic.Place;
import dev.pleat.uml.diagram.StateMachine.Region;
import dev.pleat.uml.diagram.StateMachine.Text;
import java.util.List;
import java.util.Optional;

/**
 * A state or a pseudostate. Only a state has the components from {@code regions} on.
 *
 * @param id unique among all machines that were read together
 * @param name may be empty, and need not be unique
 * @param points entry and exit points. Those of a submachine state have the names of the
 *     submachine's
 * @param submachine the name of another machine that was read with this one
 */
public record Vertex(
    String id,
    String name,
    Place place,
    Kind kind,
    List<Region> regions,
    List<Vertex> points,
    Optional<String> submachine,
    Optional<Text> entry,
    Optional<Text> activity,
    Optional<Text> exit,
    List<Trigger> deferred) {

  /** UML's kinds of vertex. */
  public enum Kind {
    STATE,
    FINAL,
    INITIAL,
    CHOICE,
    JUNCTION,
    FORK,
    JOIN,
    SHALLOW_HISTORY,
    DEEP_HISTORY,
    ENTRY_POINT,
    EXIT_POINT,
    TERMINATE
  }

  /** A vertex with nothing inside it. */
  public static Vertex plain(String id, String name, Place place, Kind kind) {
    return new Vertex(
        id,
        name,
        place,
        kind,
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }
}
