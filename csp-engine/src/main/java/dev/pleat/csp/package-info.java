/**
 * CSPm scripts as transition systems, explored on the fly; their normal form; and traces
 * refinement. Start at {@link dev.pleat.csp.Script}. The subpackages are internal, except {@link
 * dev.pleat.csp.check}.
 */
@NullMarked
package dev.pleat.csp;

import org.jspecify.annotations.NullMarked;
