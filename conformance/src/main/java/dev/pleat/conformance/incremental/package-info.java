/**
 * Methods that grow a suite test by test, and use what the earlier tests prove to keep the later
 * ones short. They give smaller suites than the classic methods, but hold them in memory.
 */
@NullMarked
package dev.pleat.conformance.incremental;

import org.jspecify.annotations.NullMarked;
