package dev.pleat.runner.suite;

import dev.pleat.runner.Deviation;
import java.util.List;
import java.util.Optional;

/**
 * Tests that went astray in the same way after the same steps.
 *
 * @param deviation that of the first
 * @param firstIds those of the first few, in the suite's order
 * @param shrunk a shorter way to fail, if one was found
 */
public record Finding(
    Deviation deviation, long tests, List<String> firstIds, Optional<Deviation> shrunk) {}
