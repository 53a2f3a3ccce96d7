package dev.pleat.schema;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.WaypointPattern;
import java.util.List;

/** A checked schema expression, with every name resolved. It denotes a set of sequences. */
public sealed interface Expression {
  Place place();

  /** Any one waypoint of any of the patterns: a call, an event or an operation's name. */
  record Waypoints(Place place, List<WaypointPattern> patterns) implements Expression {}

  /** A use of a group or another schema. All uses of one name share one {@code body} object. */
  record Named(Place place, String name, Expression body) implements Expression {}

  /** {@code A ; B}. */
  record Sequence(Place place, List<Expression> parts) implements Expression {}

  /** {@code A || B}. */
  record Interleaving(Place place, List<Expression> parts) implements Expression {}

  /** {@code A | B}, and the body of a group. */
  record Alternatives(Place place, List<Expression> parts) implements Expression {}

  /** {@code A^{min..max}}, and {@code A?}. */
  record Loop(Place place, Expression body, int min, int max) implements Expression {}
}
