/**
 * Refinement, deadlock, divergence, determinism and conformance, each with a least counterexample.
 * {@link dev.pleat.csp.check.ScriptChecks} works on a script, in its words; {@link
 * dev.pleat.csp.check.Checker} works on any transition systems.
 */
@NullMarked
package dev.pleat.csp.check;

import org.jspecify.annotations.NullMarked;
