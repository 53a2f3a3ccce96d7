/**
 * The values of CSPm. They are immutable and equal by structure, and {@code toString} gives their
 * canonical text.
 */
@NullMarked
package dev.pleat.csp.value;

import org.jspecify.annotations.NullMarked;
