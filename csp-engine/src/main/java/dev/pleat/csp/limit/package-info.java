/** Keeps the work on a script within bounds, and carries a mistake out to where it has a place. */
@NullMarked
package dev.pleat.csp.limit;

import org.jspecify.annotations.NullMarked;
