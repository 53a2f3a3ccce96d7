/**
 * The textbook methods for a complete, minimal and reachable Mealy machine. Each reaches every
 * state, tries every way to go on for one input more than the extra states, and identifies the
 * state it is in. They differ in the identifiers, as in chapter 2 of Moerman's thesis (2019).
 */
@NullMarked
package dev.pleat.conformance.classic;

import org.jspecify.annotations.NullMarked;
