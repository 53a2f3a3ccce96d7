/**
 * The words that every stage shares: classes, instances, values, calls and waypoints. Each prints
 * as a campaign would spell it.
 */
@NullMarked
package dev.pleat.model;

import org.jspecify.annotations.NullMarked;
