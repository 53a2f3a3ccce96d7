/** Finds the small mistakes that a programmer might make in building what a script describes. */
@NullMarked
package dev.pleat.csp.mutation;

import org.jspecify.annotations.NullMarked;
