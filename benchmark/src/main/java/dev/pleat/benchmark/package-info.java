/**
 * Times {@code ./pleat} from outside, whole process against whole process. A speed target is one
 * {@code Benchmark}, listed in {@code Main}. Paths are relative to the root of the repository.
 */
@NullMarked
package dev.pleat.benchmark;

import org.jspecify.annotations.NullMarked;
