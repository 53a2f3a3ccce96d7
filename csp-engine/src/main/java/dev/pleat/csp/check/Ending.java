package dev.pleat.csp.check;

import java.util.List;

/** What goes wrong at the end of a counterexample. Any of its events may be a tick. */
public sealed interface Ending {
  /** The trace ends with {@code event}, where the specification allows only {@code allowed}. */
  record Does(int event, List<Integer> allowed) implements Ending {}

  /** The process may offer only this, where the specification offers all of a required set. */
  record Offers(List<Integer> offered, List<List<Integer>> required) implements Ending {}

  /** The process may take internal steps for ever. */
  record Diverges() implements Ending {}

  /** The process may stop without terminating. */
  record Deadlocks() implements Ending {}

  /** The process may both do and refuse the event. */
  record Ambiguous(int event) implements Ending {}

  /** The process may refuse the next event of a given trace. */
  record Refuses(int event) implements Ending {}

  /** The process cannot do the next event of a given trace. */
  record Cannot(int event) implements Ending {}

  /** A deadlock whose trace may not be the shortest. */
  record DeadlocksOnAWalk() implements Ending {}
}
