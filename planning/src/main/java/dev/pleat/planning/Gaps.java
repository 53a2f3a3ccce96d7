package dev.pleat.planning;

import dev.pleat.planning.goals.Goals;
import dev.pleat.suite.Outcome.TestCase;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a run has left unchecked of the guards, effects and targets of a requirement's transitions.
 *
 * @param missed how many of those goals some test could cover, and no step that passed does
 * @param hasUnsettled whether there are others that are undecided, left to the system, or beyond
 *     the campaign's values
 */
public record Gaps(int missed, boolean hasUnsettled) {
  /** How far each test has passed. */
  public interface Passed {
    /** Whether the test was run, and so many of its first steps passed as they are written. */
    boolean test(TestCase test, int steps);
  }

  /** By the id of each requirement. The objective is that of a plan for requirements. */
  static Map<String, Gaps> left(List<TestCase> tests, Passed passed, Objective objective) {
    List<Listing.Entry> entries = Listing.of(objective);
    BitSet missed = new BitSet();
    entries.forEach(
        entry -> entry.checks().stream().filter(entry.goals()::contains).forEach(missed::set));
    strikeCovered(missed, tests, passed, objective);
    Map<String, Gaps> gaps = new HashMap<>();
    for (Listing.Entry entry : entries) {
      entry
          .requirement()
          .ifPresent(
              requirement ->
                  gaps.put(
                      requirement.id(),
                      new Gaps(
                          (int) entry.checks().stream().filter(missed::get).count(),
                          entry.checks().stream()
                              .anyMatch(check -> isUnsettled(check, objective.goals())))));
    }
    return gaps;
  }

  private static void strikeCovered(
      BitSet missed, List<TestCase> tests, Passed passed, Objective objective) {
    objective.allowance().set(Long.MAX_VALUE);
    Meter meter = new Meter(objective, true);
    for (TestCase test : tests) {
      if (!missed.isEmpty() && passed.test(test, 0)) {
        BitSet others = (BitSet) missed.clone();
        others.flip(0, objective.goals().size());
        Candidate added = meter.beyond(test, others);
        for (int i = 0; i < added.goals().length; i++) {
          if (passed.test(test, added.firstAt()[i])) {
            missed.clear(added.goals()[i]);
          }
        }
      }
    }
  }

  private static boolean isUnsettled(int check, Goals goals) {
    return goals.evidence(check) instanceof Goals.Absence absence
        ? absence.ground() == Goals.Ground.NONE || absence.ground() == Goals.Ground.VALUES
        : goals.needsChance(check);
  }
}
