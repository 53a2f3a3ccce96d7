package dev.pleat.runner.suite;

import dev.pleat.runner.Deviation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tests that went astray in the same way after the same steps.
 *
 * @param deviation that of the first
 * @param firstIds those of the first few
 * @param shrunk a shorter way to fail, if one was found
 */
public record Finding(
    Deviation deviation, long tests, List<String> firstIds, Optional<Deviation> shrunk) {
  private static final int IDS_KEPT = 4;

  Finding with(Finding later) {
    return new Finding(
        deviation,
        tests + later.tests,
        Stream.concat(firstIds.stream(), later.firstIds.stream()).limit(IDS_KEPT).toList(),
        shrunk);
  }
}
