/**
 * Complete suites for nondeterministic and partial machines. An implementation is right, a
 * reduction, if it answers each input that the specification defines with an output that it allows.
 */
@NullMarked
package dev.pleat.conformance.reduction;

import org.jspecify.annotations.NullMarked;
