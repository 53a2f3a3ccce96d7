/**
 * Unfolds a schema into its family: the minimal acyclic automaton over choices, which counts, ranks
 * and lists purposes without ever holding them.
 */
@NullMarked
package dev.pleat.expander;

import org.jspecify.annotations.NullMarked;
