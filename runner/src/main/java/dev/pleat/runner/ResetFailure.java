package dev.pleat.runner;

/** The system cannot be brought to its initial state, so no test can say anything of it. */
public final class ResetFailure extends RuntimeException {
  ResetFailure(String cause, Throwable failure) {
    super("cannot reset the system: " + cause, failure);
  }
}
