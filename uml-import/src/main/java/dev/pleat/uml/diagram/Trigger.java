package dev.pleat.uml.diagram;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Parameter;
import java.util.List;

/**
 * What makes a transition fire.
 *
 * @param name the operation, the signal, the plain name, or for a time or change event its text
 * @param parameters as the diagram names them; of type Any where it gives none
 */
public record Trigger(Place place, Kind kind, String name, List<Parameter> parameters) {

  /** A {@code NAMED} trigger is a call if the machine's class has an operation of its name. */
  public enum Kind {
    CALL,
    SIGNAL,
    NAMED,
    TIME,
    CHANGE,
    ANY_OTHER
  }
}
