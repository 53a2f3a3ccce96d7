package dev.pleat.csp.network;

/** Ends a compilation whose tables or rules would be too large. */
final class NotCompilable extends RuntimeException {
  NotCompilable() {
    super(null, null, false, false);
  }
}
