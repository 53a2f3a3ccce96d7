/** Writes suites for use without Pleat: as JUnit 5 source, Markdown and Gherkin. */
@NullMarked
package dev.pleat.suite.export;

import org.jspecify.annotations.NullMarked;
