/** From CSPm text to expressions in which every name is resolved. ANTLR stays in this package. */
@NullMarked
package dev.pleat.csp.syntax;

import org.jspecify.annotations.NullMarked;
