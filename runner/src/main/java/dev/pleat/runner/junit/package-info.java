/** Gives test cases to JUnit 5 as dynamic tests. */
@NullMarked
package dev.pleat.runner.junit;

import org.jspecify.annotations.NullMarked;
