package dev.pleat.csp;

/** A trace leads to more states than a node of a {@link Normalised} system may hold. */
public final class StateLimitReached extends RuntimeException {
  private final int limit;

  public StateLimitReached(int limit) {
    super("one trace leads to more than " + limit + " states", null, false, false);
    this.limit = limit;
  }

  public int limit() {
    return limit;
  }
}
