package dev.pleat.expander;

import dev.pleat.model.Waypoint;
import java.util.List;
import java.util.function.Predicate;

/**
 * A family that holds all of a schema's purposes and maybe more, to sample from by rejection.
 *
 * @param holds whether a purpose of the family is one of the schema; thread-safe. It may be false
 *     for them all.
 */
public record Relaxed(Family family, Predicate<List<Waypoint>> holds) {}
