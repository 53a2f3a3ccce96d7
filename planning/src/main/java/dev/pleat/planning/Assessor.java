package dev.pleat.planning;

import dev.pleat.behaviour.Structure;
import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.Setting;
import dev.pleat.planning.Assessment.Cause;
import dev.pleat.planning.Assessment.Goal;
import dev.pleat.planning.Assessment.Point;
import dev.pleat.planning.Assessment.Status;
import dev.pleat.planning.goals.Goals;
import dev.pleat.suite.Outcome.TestCase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Follows some tests, and says how each goal ends. */
final class Assessor {
  private static final int WALKS = 5;
  private static final int POINTS = 200;
  private static final long LONGEST_WALK = 20_000;

  private static final Cause BY_CHANCE =
      new Cause(
          Status.LEFT_TO_THE_SYSTEM,
          "a test gets there only if the system chooses so",
          "if the choice is not meant, look for a guard that cannot be read, two arrows that one input can take, or a result that is left open");

  static final Cause MISSED =
      new Cause(
          Status.MISSED,
          "no test of the suite covers it",
          "plan with " + Setting.TOP_UP + " for tests that do");

  private final Objective objective;
  private final Map<Coverage, Objective> others = new EnumMap<>(Coverage.class);
  private final Meter meter;
  private final Meter strictMeter;
  private final Consumer<String> progress;

  Assessor(Objective objective, Meter meter, Consumer<String> progress) {
    this.objective = objective;
    this.meter = meter;
    this.progress = progress;
    strictMeter = objective.goals().someNeedChance() ? new Meter(objective, true) : meter;
  }

  /**
   * Assesses a suite.
   *
   * @param why says why a goal that has a test is not covered
   * @param walks gives random walks of so many steps in all, by a seed
   */
  Assessment assess(
      OutcomeSource suite,
      boolean keepsTests,
      IntFunction<Cause> why,
      BiFunction<Long, Integer, List<TestCase>> walks) {
    objective.allowance().set(Long.MAX_VALUE);
    Tally sure = new Tally(objective, strictMeter);
    BitSet attempted = new BitSet();
    List<TestCase> kept = new ArrayList<>();
    suite.forEach(
        outcome -> {
          if (outcome instanceof TestCase test) {
            long done = sure.size().tests();
            if (Long.bitCount(done) == 1 || done % 1000 == 0) {
              progress.accept("measuring test " + Figures.of(done + 1));
            }
            sure.add(test);
            if (!strictMeter.equals(meter)) {
              // Only what no test is sure of is still worth following.
              sure.addTo(attempted);
              meter.added(test, attempted, stale -> {});
            }
            if (keepsTests) {
              kept.add(test);
            }
          }
        });
    List<Goal> goals =
        new Listing(objective)
            .goals(
                goal ->
                    sure.covers(goal)
                        ? Cause.COVERED
                        : attempted.get(goal) ? BY_CHANCE : cause(goal, why));
    Aim aim = objective.aim();
    List<TestCase> current =
        kept.stream().filter(test -> !sure.size().stale().contains(test.id())).toList();
    return new Assessment(
        aim.coverage(),
        sure.size(),
        kept,
        goals,
        objective.isComplete(),
        sure.curve(),
        () -> randomCurve(Math.min(sure.size().steps(), LONGEST_WALK), walks),
        List::of,
        () -> drawing(aim.coverage() == Coverage.TRANSITIONS ? goals : transitions(kept)),
        () -> Traced.in(current, objective.graph(), aim),
        passed ->
            Gaps.left(
                current,
                passed,
                aim.coverage() == Coverage.REQUIREMENTS
                    ? objective
                    : covering(Coverage.REQUIREMENTS)));
  }

  private Cause cause(int goal, IntFunction<Cause> why) {
    if (!(objective.goals().evidence(goal) instanceof Goals.Absence absence)) {
      return why.apply(goal);
    }
    Status status =
        switch (absence.ground()) {
          case TEXT, SEARCH -> Status.UNREACHABLE;
          case NO_OUTPUT -> Status.UNSEEN;
          case VALUES -> Status.OTHER_VALUES;
          case NONE -> Status.UNDECIDED;
        };
    return new Cause(status, absence.reason(), absence.remedy());
  }

  /** At even distances, the median of some random walks. */
  private List<Point> randomCurve(long length, BiFunction<Long, Integer, List<TestCase>> walks) {
    List<List<Point>> curves =
        IntStream.range(0, WALKS)
            .mapToObj(
                seed -> {
                  Tally tally = new Tally(objective, strictMeter);
                  walks.apply(length, seed).forEach(tally::add);
                  return tally.curve();
                })
            .toList();
    return LongStream.rangeClosed(0, POINTS)
        .map(i -> i * length / POINTS)
        .distinct()
        .mapToObj(
            at ->
                new Point(
                    at,
                    curves.stream()
                        .mapToDouble(curve -> shareAt(curve, at))
                        .sorted()
                        .toArray()[WALKS / 2]))
        .toList();
  }

  private static double shareAt(List<Point> curve, long steps) {
    return curve.stream()
        .filter(point -> point.steps() <= steps)
        .mapToDouble(Point::share)
        .max()
        .orElseThrow();
  }

  private synchronized Objective covering(Coverage other) {
    return others.computeIfAbsent(
        other,
        unused -> GoalSearch.run(objective.graph(), objective.aim().covering(other), words -> {}));
  }

  private List<Goal> transitions(List<TestCase> tests) {
    Objective other = covering(Coverage.TRANSITIONS);
    return new Assessor(other, new Meter(other, false), words -> {})
        .assess(tests::forEach, false, goal -> MISSED, (steps, seed) -> List.of())
        .goals();
  }

  private Drawing drawing(List<Goal> ofTransitions) {
    Structure structure = objective.graph().specification().structure();
    List<Structure.Transition> arrows = structure.transitions();
    return new Drawing(
        structure.picture(),
        IntStream.range(0, arrows.size())
            .mapToObj(i -> new Drawing.Arrow(arrows.get(i), ofTransitions.get(i).status()))
            .toList());
  }
}
