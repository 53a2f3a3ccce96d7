/** Runs many tests side by side, and sums up their verdicts. */
@NullMarked
package dev.pleat.runner.suite;

import org.jspecify.annotations.NullMarked;
