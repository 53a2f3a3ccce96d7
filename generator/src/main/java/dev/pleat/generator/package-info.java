/**
 * Turns purposes into sound test cases: finds each one's least shortest scenario in the
 * specification, and adds what the specification allows at every step.
 */
@NullMarked
package dev.pleat.generator;

import org.jspecify.annotations.NullMarked;
