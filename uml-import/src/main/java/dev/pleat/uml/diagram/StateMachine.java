package dev.pleat.uml.diagram;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Attribute;
import java.util.List;
import java.util.Optional;

/**
 * A state machine as it is drawn. Guards and behaviours are still text.
 *
 * @param context the class that owns it, if one does
 * @param attributes its own, besides those of its class
 * @param points its entry and exit points
 * @param transitions those of all its regions, in the file's order
 */
public record StateMachine(
    String name,
    Place place,
    Optional<String> context,
    List<Attribute> attributes,
    List<Region> regions,
    List<Vertex> points,
    List<Transition> transitions) {

  /** One of the concurrent parts of a machine or a composite state. */
  public record Region(String name, List<Vertex> vertices) {}

  /** What a user wrote, and where: a guard, or the body or else the name of a behaviour. */
  public record Text(String text, Place place) {}

  /** Whether one of its states is a submachine of this name. */
  public boolean uses(String submachine) {
    return uses(regions, submachine);
  }

  private static boolean uses(List<Region> regions, String submachine) {
    return regions.stream()
        .flatMap(region -> region.vertices().stream())
        .anyMatch(
            vertex ->
                vertex.submachine().filter(submachine::equals).isPresent()
                    || uses(vertex.regions(), submachine));
  }
}
