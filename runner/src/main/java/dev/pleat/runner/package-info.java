/** Runs test cases against a system and gives their verdicts. */
@NullMarked
package dev.pleat.runner;

import org.jspecify.annotations.NullMarked;
