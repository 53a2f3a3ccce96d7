package dev.pleat.runner;

import dev.pleat.suite.Outcome;
import java.util.Optional;

/**
 * A test case's verdict.
 *
 * @param deviation present unless it passed
 */
public record TestResult(Outcome.TestCase test, Verdict verdict, Optional<Deviation> deviation) {}
