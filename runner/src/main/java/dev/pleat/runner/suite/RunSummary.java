package dev.pleat.runner.suite;

import java.util.List;

/**
 * What became of a suite.
 *
 * @param failures the first distinct ones, which may not account for every failed test
 * @param detours likewise for the inconclusive tests
 */
public record RunSummary(
    long passed, long failed, long inconclusive, List<Finding> failures, List<Finding> detours) {
  public long tests() {
    return passed + failed + inconclusive;
  }
}
