package dev.pleat.cli;

import dev.pleat.suite.Totals;

/** What a command's exit code says. */
final class ExitCode {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int LIMIT = 3;
  static final int DEFECT = 70;

  /** As for any program that SIGPIPE ends. */
  static final int CLOSED_PIPE = 141;

  private ExitCode() {}

  /** For a command that makes a suite. */
  static int of(Totals totals) {
    return totals.undecided() > 0 ? LIMIT : totals.tests() == 0 ? FAILED : DONE;
  }
}
