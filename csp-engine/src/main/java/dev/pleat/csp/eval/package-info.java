/**
 * The lazy evaluator of CSPm's functional language. To it a process is a value: an expression put
 * aside with the values that it needs.
 */
@NullMarked
package dev.pleat.csp.eval;

import org.jspecify.annotations.NullMarked;
