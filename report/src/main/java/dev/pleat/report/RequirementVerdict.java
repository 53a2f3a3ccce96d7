package dev.pleat.report;

import static java.util.Objects.requireNonNull;

import dev.pleat.diagnostic.Figures;
import dev.pleat.planning.Assessment;
import dev.pleat.planning.Gaps;
import dev.pleat.planning.Traced;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Wording;
import dev.pleat.suite.results.ShownStep;
import dev.pleat.suite.results.TestRun;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a run says of a requirement. Only steps that ran as they are written count.
 *
 * @param test the id of a test that shows it; empty if there is none
 * @param note what the tests that passed have left unchecked; empty if nothing
 */
record RequirementVerdict(Kind kind, String test, String note) {
  /** From the worst to the best. */
  enum Kind {
    FAIL("fail"),
    /** Its own steps passed, and the first that would show their change of state failed. */
    FAILS_LATER("fails later"),
    UNTESTED("no test"),
    /** The system left the test before its steps. */
    NOT_REACHED("not reached"),
    /** Its own steps passed, in a test that was given up. */
    INCONCLUSIVE("inconclusive"),
    NOT_RUN("not run"),
    /**
     * Its transitions passed, but only in tests that failed later, or some slip in their guards or
     * effects would have passed too.
     */
    PARTLY_TESTED("partly tested"),
    PASS("pass");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  private static final RequirementVerdict UNTESTED = new RequirementVerdict(Kind.UNTESTED, "");

  /** What a transition gets from its uses: any failure, or else the best that some test shows. */
  private static final List<Kind> OF_TRANSITIONS =
      List.of(
          Kind.FAIL,
          Kind.FAILS_LATER,
          Kind.PASS,
          Kind.PARTLY_TESTED,
          Kind.NOT_RUN,
          Kind.INCONCLUSIVE,
          Kind.NOT_REACHED);

  /** A schema passes only once all its tests have run. */
  private static final List<Kind> OF_SCHEMAS =
      List.of(Kind.FAIL, Kind.NOT_RUN, Kind.PASS, Kind.INCONCLUSIVE);

  private RequirementVerdict(Kind kind, String test) {
    this(kind, test, kind == Kind.PARTLY_TESTED ? "its tests failed at later steps" : "");
  }

  /** For each of an assessment's requirements. */
  static Function<Traced, RequirementVerdict> ofAll(
      List<Traced> requirements,
      Assessment assessment,
      Function<TestCase, Optional<TestRun>> results) {
    Map<String, RequirementVerdict> verdicts = new HashMap<>();
    requirements.forEach(each -> verdicts.put(each.requirement().id(), of(each, results)));
    // Finding the gaps takes a search, and only a pass depends on them.
    if (verdicts.values().stream().anyMatch(each -> each.kind == Kind.PASS)) {
      assessment
          .gaps()
          .apply(
              (test, steps) ->
                  results.apply(test).filter(run -> hasPassed(test, steps, run)).isPresent())
          .forEach(
              (id, gaps) -> verdicts.computeIfPresent(id, (unused, verdict) -> verdict.with(gaps)));
    }
    return each -> requireNonNull(verdicts.get(each.requirement().id()));
  }

  private RequirementVerdict with(Gaps gaps) {
    if (kind != Kind.PASS) {
      return this;
    }
    if (gaps.missed() > 0) {
      return new RequirementVerdict(
          Kind.PARTLY_TESTED,
          test,
          Figures.counted(gaps.missed(), "likely fault") + " not ruled out");
    }
    return gaps.hasUnsettled()
        ? new RequirementVerdict(kind, test, "no sure test is known for some likely faults")
        : this;
  }

  private static boolean hasPassed(TestCase test, int steps, TestRun run) {
    int at = leftAt(test, run);
    return !run.heldBack()
        && (at < 0 ? run.passed() : steps <= at)
        && ranAsWritten(test, steps, run);
  }

  /** That of the worst of its transitions and schemas. */
  private static RequirementVerdict of(
      Traced requirement, Function<TestCase, Optional<TestRun>> results) {
    return requirement.marks().stream()
        .map(mark -> of(mark, results))
        .min(Comparator.comparing(RequirementVerdict::kind))
        .orElse(UNTESTED);
  }

  static RequirementVerdict of(Traced.Mark mark, Function<TestCase, Optional<TestRun>> results) {
    return mark.uses().stream()
        .map(
            use ->
                new RequirementVerdict(
                    results
                        .apply(use.test())
                        .filter(run -> !run.heldBack())
                        .map(run -> mark.isSchema() ? ofTest(run) : ofSteps(use, run))
                        .orElse(Kind.NOT_RUN),
                    use.test().id()))
        .min(
            Comparator.comparingInt(
                each -> (mark.isSchema() ? OF_SCHEMAS : OF_TRANSITIONS).indexOf(each.kind)))
        .orElse(UNTESTED);
  }

  private static Kind ofTest(TestRun run) {
    return run.failed() ? Kind.FAIL : run.passed() ? Kind.PASS : Kind.INCONCLUSIVE;
  }

  /** An output too many is seen where the next input is due, or after the last step. */
  private static int leftAt(TestCase test, TestRun run) {
    return run.failed() && run.at() > 0 && (run.beforeInput() || run.at() == test.steps().size())
        ? run.at() - 1
        : run.at();
  }

  private static Kind ofSteps(Traced.Use use, TestRun run) {
    int at = leftAt(use.test(), run);
    if (at >= 0 && at < use.to()) {
      return run.failed() && at >= use.from() && ranAsWritten(use.test(), use.from() + 1, run)
          ? Kind.FAIL
          : Kind.NOT_REACHED;
    }
    if (!ranAsWritten(use.test(), use.to(), run)) {
      return Kind.NOT_REACHED;
    }
    if (!run.failed()) {
      return ofTest(run);
    }
    // Off the written steps, it is not known what the failing one shows.
    boolean isKnown = at >= 0 && ranAsWritten(use.test(), at, run);
    return isKnown && !use.showsAt().test(at) ? Kind.PARTLY_TESTED : Kind.FAILS_LATER;
  }

  /** Outputs may have come in another order. */
  private static boolean ranAsWritten(TestCase test, int steps, TestRun run) {
    return run.detour()
        .map(
            detour ->
                detour.steps().stream()
                    .limit(steps)
                    .map(ShownStep::text)
                    .sorted()
                    .toList()
                    .equals(
                        test.steps().stream().limit(steps).map(Wording::step).sorted().toList()))
        .orElse(true);
  }
}
