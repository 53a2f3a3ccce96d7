package dev.pleat.sampling.orders;

import dev.pleat.diagnostic.LimitException;
import dev.pleat.diagnostic.Place;
import java.util.Locale;

/** Counts elementary steps, in place of a clock, and refuses what is past a limit. */
final class Effort {
  private static final long MAX_STEPS = 1_000_000_000L;

  private final Place place;
  private long spent;

  Effort(Place place) {
    this.place = place;
  }

  long spent() {
    return spent;
  }

  void spend(long steps) {
    spent += steps;
  }

  /** For the stages that cannot stop early with a result. */
  void requireStepsLeft() {
    require(spent, MAX_STEPS, "steps");
  }

  void require(long needed, long limit, String things) {
    if (needed > limit) {
      throw new LimitException(
          place,
          String.format(Locale.ROOT, "covering these orders takes more than %,d %s", limit, things),
          "ask for shorter orders, or narrow the schema's values, groups or loops");
    }
  }
}
