package dev.pleat.csp;

/** A node of a {@link Normalised} system, or a compression, needs more states than it may hold. */
public final class StateLimitReached extends RuntimeException {
  private final int limit;

  public StateLimitReached(int limit) {
    this("one trace leads to more than " + limit + " states", limit);
  }

  public StateLimitReached(String message, int limit) {
    super(message, null, false, false);
    this.limit = limit;
  }

  public int limit() {
    return limit;
  }
}
