/**
 * Suites with a guarantee: every implementation within a stated fault model that passes one is
 * right.
 */
@NullMarked
package dev.pleat.conformance;

import org.jspecify.annotations.NullMarked;
