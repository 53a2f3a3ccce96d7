/** The grammar of Graphviz DOT. */
@NullMarked
package dev.pleat.conformance.dot;

import org.jspecify.annotations.NullMarked;
