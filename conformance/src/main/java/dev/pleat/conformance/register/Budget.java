package dev.pleat.conformance.register;

import dev.pleat.diagnostic.LimitException;
import dev.pleat.diagnostic.Place;

/** Bounds the analysis, whose cost is exponential in the registers and parameters. */
final class Budget {
  private static final long MAX_STEPS = 5_000_000;

  private final Place place;
  private double spent;

  Budget(Place place) {
    this.place = place;
  }

  void spend(double steps) {
    spent += steps;
    if (!(spent <= MAX_STEPS)) {
      throw new LimitException(
          place,
          "the automaton has too many patterns of equalities: telling them apart takes more than "
              + MAX_STEPS
              + " steps",
          "use fewer registers, constants or parameters");
    }
  }
}
