package dev.pleat.csp;

import dev.pleat.csp.check.Checker;
import dev.pleat.csp.check.Verdict.Fail;
import dev.pleat.csp.check.Verdict.Pass;
import dev.pleat.csp.check.Verdict.Undecided;
import java.util.List;

/** Decides {@code spec [T= impl}. Neither system is asked about a trace before its turn. */
public final class TracesRefinement {
  /** The result of a check. {@code states} is the number of pairs that were expanded. */
  public sealed interface Verdict {
    /** Every trace of the implementation is one of the specification. */
    record Holds(int states) implements Verdict {}

    /** The specification cannot do the last event of this trace, which may be a tick. */
    record Fails(List<Integer> trace, int states) implements Verdict {}

    /** The check needs more pairs than the limit, or a larger node of the specification. */
    record Undecided(int states) implements Verdict {}
  }

  private TracesRefinement() {}

  /**
   * A counterexample has the fewest visible events, and is the least of those by {@code order},
   * with tick before any event. At most {@code maxStates} pairs are expanded.
   *
   * @throws StateLimitReached if one of the systems does, at a lower limit of its own
   */
  public static Verdict check(
      TransitionSystem spec, TransitionSystem impl, EventOrder order, int maxStates) {
    var verdict = new Checker(order, maxStates).refines(spec, Assertion.Model.T, impl);
    if (verdict instanceof Fail fail) {
      return new Verdict.Fails(fail.trace(), fail.states());
    }
    if (verdict instanceof Undecided undecided && undecided.limit() < maxStates) {
      throw new StateLimitReached(undecided.limit());
    }
    return verdict instanceof Pass
        ? new Verdict.Holds(verdict.states())
        : new Verdict.Undecided(verdict.states());
  }
}
