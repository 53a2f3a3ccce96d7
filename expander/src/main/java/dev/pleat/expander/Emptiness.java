package dev.pleat.expander;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.model.Names;
import dev.pleat.model.WaypointPattern;
import dev.pleat.schema.Expression;
import dev.pleat.schema.Schema;
import java.util.List;
import java.util.function.ToIntFunction;

/** Finds why a schema has no purpose. */
final class Emptiness {
  private Emptiness() {}

  /** Follows the emptiness down, through parts as empty as their whole, to where it starts. */
  static InvalidInputException explain(Schema schema, ToIntFunction<Expression> stateOf) {
    Expression culprit = schema.body();
    for (var parts = Translator.partsOf(culprit);
        !parts.isEmpty();
        parts = Translator.partsOf(culprit)) {
      int state = stateOf.applyAsInt(culprit);
      culprit =
          parts.stream()
              .filter(part -> stateOf.applyAsInt(part) == state)
              .findFirst()
              .orElse(parts.get(0));
    }
    String lead = "schema '" + schema.name() + "' has no purpose: ";
    if (culprit instanceof Expression.Loop loop) {
      return loop.min() > loop.max()
          ? new InvalidInputException(
              loop.place(), lead + "this loop's lower bound is above its upper", "swap the bounds")
          : new InvalidInputException(
              loop.place(),
              lead + "^0 gives only the empty sequence",
              "allow at least one repetition");
    }
    List<WaypointPattern> patterns =
        culprit instanceof Expression.Waypoints waypoints ? waypoints.patterns() : List.of();
    String cause =
        patterns.isEmpty() ? "there is nothing to choose from here" : lack(patterns.get(0));
    return new InvalidInputException(culprit.place(), lead + cause);
  }

  private static String lack(WaypointPattern pattern) {
    if (pattern instanceof WaypointPattern.Calls calls) {
      String operation = calls.operation().name();
      if (calls.instances().isEmpty()) {
        return "no instance has the operation '" + operation + "'";
      }
      int index = calls.arguments().indexOf(List.of());
      String parameter = calls.operation().parameters().get(index).name();
      return Names.spell(operation) + "." + Names.spell(parameter) + " has no values";
    }
    return "a field of '" + ((WaypointPattern.Events) pattern).channel() + "' has no values";
  }
}
