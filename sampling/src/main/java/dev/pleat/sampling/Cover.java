package dev.pleat.sampling;

import dev.pleat.model.Waypoint;
import java.util.List;

/**
 * Purposes that between them hold every goal that their family has: each combination, or each
 * order.
 *
 * @param purposes those that were to be kept and then the new ones, all distinct
 * @param goals how many the family has
 * @param covered how many the purposes hold, counted afresh from the result
 * @param lowerBound no cover has fewer purposes than this
 */
public record Cover(List<List<Waypoint>> purposes, long goals, long covered, long lowerBound) {}
