package dev.pleat.conformance.incremental;

import dev.pleat.conformance.InputSequences;
import dev.pleat.conformance.Mealy;
import dev.pleat.conformance.classic.HsiMethod;
import dev.pleat.diagnostic.Place;

/**
 * The method with the smallest suites, in the line of Soucha and Bogdanov's S-method. It chooses
 * separating sequences as it goes, like {@link HMethod}, and spreads them over convergent tests,
 * like {@link SpyMethod}.
 */
public final class SMethod {
  private SMethod() {}

  /**
   * A suite that is complete for implementations with at most {@code extraStates} more states than
   * the machine, which must be minimal. One that is too large to hold is streamed by {@link
   * HsiMethod}.
   */
  public static InputSequences of(Mealy machine, int extraStates, Place place) {
    return new Construction(machine, extraStates, place)
        .build(Construction::greedy, true)
        .orElseGet(() -> HsiMethod.of(machine, extraStates, place));
  }
}
