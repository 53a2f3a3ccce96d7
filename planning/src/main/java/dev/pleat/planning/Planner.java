package dev.pleat.planning;

import static java.util.stream.Collectors.toSet;

import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.Limit;
import dev.pleat.diagnostic.Setting;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.planning.Assessment.Cause;
import dev.pleat.planning.Assessment.Status;
import dev.pleat.planning.choose.SetCover;
import dev.pleat.planning.cost.Costs;
import dev.pleat.planning.goals.Goals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks few tests for a kind of coverage, or measures given ones against it. For one thread. */
public final class Planner {
  /** The schema of the tests that the planner makes up. */
  public static final String TOP_UP = "topUp";

  /** The budget of a plan that has none. */
  public static final long UNLIMITED = Long.MAX_VALUE;

  /** How many new moves the mutants may make beside the schemas' tests, and beside each top-up. */
  private static final Limit MUTANT_MOVES_FOR_SCHEMAS =
      new Limit(
          30_000, "exchanges", "the mutants' run beside the schemas' tests", Limit.Past.CUT_SHORT);

  private static final int MUTANT_MOVES_FOR_TOP_UP = 60_000;

  private static final Cause STOPPED =
      new Cause(
          Status.UNDECIDED,
          "the heap filled first, or one trace leads to too many states",
          "give Java more memory, or raise " + Setting.MAX_STATES);

  private static final String TOP_UP_HAS_ONE =
      "add " + Setting.TOP_UP + ", which has a test for it";

  private record Picked(List<Candidate> tests, long lowerBound) {
    static final Picked NOTHING = new Picked(List.of(), 0);

    BitSet covered() {
      BitSet covered = new BitSet();
      tests.forEach(test -> test.addTo(covered));
      return covered;
    }

    long cost() {
      return tests.stream().mapToLong(Candidate::cost).sum();
    }

    Picked plus(List<Candidate> more, long bound) {
      return new Picked(Stream.concat(tests.stream(), more.stream()).toList(), cost() + bound);
    }
  }

  private final Consumer<String> progress;
  private final Objective objective;
  private final Goals goals;
  private final Costs costs;
  private final Meter meter;
  private final TestFinder finder;

  /**
   * Finds the goals.
   *
   * @param progress is told now and then, in a few words, what is being done
   */
  public Planner(ExchangeGraph graph, Aim aim, Consumer<String> progress) {
    this.progress = progress;
    objective = GoalSearch.run(graph, aim, progress);
    goals = objective.goals();
    costs = aim.costs();
    meter = new Meter(objective, false);
    finder = new TestFinder(objective, meter, progress);
  }

  /**
   * Picks among the tests of some schemas.
   *
   * @param schemas offers their tests
   */
  public Plan plan(Consumer<TestPool> schemas, Plan.Request request) {
    long budget = request.budget();
    boolean topUp = request.topsUp();
    objective.allowance().set(Long.MAX_VALUE);
    Stream.concat(request.required().stream(), request.kept().stream()).forEach(finder::reserveId);
    Picked required =
        Picked.NOTHING.plus(request.required().stream().map(meter::measure).toList(), 0);
    List<Candidate> kept = request.kept().stream().map(meter::measure).toList();
    // A kept test that adds no goal must not take the room of a new one that does.
    Picked given = kept.isEmpty() ? required : pick(required, kept, budget);
    // A walk that is free to hunt mutants spends a budget better than one that keeps to a family.
    boolean free = topUp && budget != UNLIMITED && objective.aim().coverage() == Coverage.FAULTS;
    objective
        .allowance()
        .set(MUTANT_MOVES_FOR_SCHEMAS.intValue() / objective.graph().specification().cost());
    Pool pool = new Pool(meter, finder, free ? 0 : budget, progress);
    schemas.accept(pool);
    boolean allMeasured = !objective.allowance().ranOut();
    Picked ofSchemas = pick(given, pool.candidates(), budget);
    Picked plan = ofSchemas;
    if (topUp) {
      plan = free ? better(ofSchemas, own(given, budget)) : toppedUp(given, ofSchemas, budget);
    }
    long spent = plan.cost();
    if (!kept.isEmpty()) {
      plan = withKept(required, kept, plan, budget);
    }
    if (free) {
      plan = plan.plus(finder.longWalks(plan.tests(), budget - plan.cost()), 0);
    }
    IntFunction<Cause> why =
        goal ->
            (meter.wasStopped() || finder.wasStopped()) && !pool.covers(goal)
                ? STOPPED
                : topUp && goals.evidence(goal) instanceof Goals.Witness witness
                    ? missedByTopUp(witness, budget, spent)
                    : missedBySchemas(goal, pool, allMeasured, budget, spent);
    boolean bounded =
        !topUp
            && given.tests().isEmpty()
            && allMeasured
            && !pool.hasUndecided()
            && !meter.wasStopped()
            && pool.searched().isEmpty()
            && IntStream.range(0, goals.size())
                .filter(pool::covers)
                .allMatch(ofSchemas.covered()::get);
    return new Plan(
        assess(plan.tests().stream().map(Candidate::test).toList()::forEach, true, why),
        plan.cost(),
        bounded ? OptionalLong.of(ofSchemas.lowerBound()) : OptionalLong.empty());
  }

  /**
   * The plan with as many of the other kept tests as fit. The kept ones stay in their order, before
   * the new.
   */
  private static Picked withKept(Picked required, List<Candidate> kept, Picked plan, long budget) {
    Map<String, Candidate> chosen = new HashMap<>();
    plan.tests().forEach(each -> chosen.put(each.test().id(), each));
    long left = budget - plan.cost();
    for (Candidate each : withoutIdsOf(plan, kept)) {
      if (each.cost() <= left) {
        chosen.put(each.test().id(), each);
        left -= each.cost();
      }
    }
    return Picked.NOTHING.plus(
        Stream.of(required.tests(), kept, plan.tests())
            .flatMap(List::stream)
            .flatMap(each -> Stream.ofNullable(chosen.remove(each.test().id())))
            .toList(),
        0);
  }

  private static List<Candidate> withoutIdsOf(Picked given, List<Candidate> candidates) {
    Set<String> ids = given.tests().stream().map(each -> each.test().id()).collect(toSet());
    return candidates.stream().filter(each -> !ids.contains(each.test().id())).toList();
  }

  private Cause missedByTopUp(Goals.Witness witness, long budget, long spent) {
    return costs.perTest() + costs.of(witness.region().pathThrough(witness.moves()))
            <= budget - spent
        ? new Cause(
            Status.UNDECIDED, "the search found no test for it", "write a schema that leads to it")
        : overBudget(budget);
  }

  private Cause overBudget(long budget) {
    return new Cause(
        Status.OVER_BUDGET,
        "a test for it does not fit in " + costs.words(budget) + " beside the others",
        "raise " + Setting.BUDGET);
  }

  private Cause missedBySchemas(int goal, Pool pool, boolean allMeasured, long budget, long spent) {
    if (pool.covers(goal)) {
      return overBudget(budget);
    }
    if (goals.evidence(goal) instanceof Goals.OfSchema) {
      return new Cause(
          Status.OUTSIDE,
          "the schema has no test, or was not among those to plan from",
          "count its feasible purposes, which says why");
    }
    if (!allMeasured && objective.isMutant(goal)) {
      return new Cause(
          Status.UNDECIDED, "the schemas have too many tests to try each on it", TOP_UP_HAS_ONE);
    }
    if (pool.hasUndecided()) {
      return new Cause(
          Status.UNDECIDED, "some purposes of the schemas are undecided", TOP_UP_HAS_ONE);
    }
    if (pool.searched().isEmpty()) {
      return new Cause(Status.OUTSIDE, "no test of the schemas covers it", TOP_UP_HAS_ONE);
    }
    String where = String.join(", ", pool.searched());
    return budget == UNLIMITED || 2 * spent < budget
        ? new Cause(
            Status.OUTSIDE, "the search of " + where + " found no test for it", TOP_UP_HAS_ONE)
        : new Cause(
            Status.OVER_BUDGET,
            "the budget ended the search of " + where,
            "raise " + Setting.BUDGET);
  }

  /** The schemas come first, unless they spend a budget less well than tests of our own alone. */
  private Picked toppedUp(Picked given, Picked ofSchemas, long budget) {
    List<Candidate> both = new ArrayList<>(ofSchemas.tests());
    both.addAll(topUp(ofSchemas, budget));
    Picked picked = pick(given, both, budget);
    return budget == UNLIMITED || ofSchemas.tests().size() == given.tests().size()
        ? picked
        : better(picked, own(given, budget));
  }

  private Picked own(Picked given, long budget) {
    return pick(given, topUp(given, budget), budget);
  }

  private List<Candidate> topUp(Picked before, long budget) {
    // A requirement is not covered without its mutants, so none of them may be lost for want of
    // moves.
    objective
        .allowance()
        .set(
            objective.aim().coverage() == Coverage.REQUIREMENTS
                ? Long.MAX_VALUE
                : MUTANT_MOVES_FOR_TOP_UP);
    return finder.topUp(before.covered(), budget - before.cost());
  }

  private Picked better(Picked first, Picked second) {
    return goals.weight(second.covered()) > goals.weight(first.covered()) ? second : first;
  }

  /** The given tests, and those that add the most to them. */
  private Picked pick(Picked given, List<Candidate> offered, long budget) {
    List<Candidate> candidates = withoutIdsOf(given, offered);
    progress.accept("choosing among " + Figures.counted(candidates.size(), "test"));
    BitSet covered = given.covered();
    // Costs of weeks are taken in a larger unit, and rounded up.
    long unit =
        1 + candidates.stream().mapToLong(Candidate::cost).max().orElse(0) / Integer.MAX_VALUE;
    SetCover.Result cover =
        SetCover.choose(
            candidates.stream().map(each -> each.goalsBeyond(covered)).toList(),
            candidates.stream().mapToInt(each -> (int) ((each.cost() + unit - 1) / unit)).toArray(),
            IntStream.range(0, goals.size()).mapToDouble(goals::weight).toArray(),
            (budget - given.cost()) / unit);
    return given.plus(
        cover.chosen().stream().map(candidates::get).toList(), unit == 1 ? cover.lowerBound() : 0);
  }

  /**
   * What given tests cover, each as far as the specification allows its steps.
   *
   * @param keepsTests whether the assessment lists them. Otherwise none is held in memory.
   */
  public Assessment measure(OutcomeSource suite, boolean keepsTests) {
    return assess(
        suite,
        keepsTests,
        goal ->
            meter.wasStopped()
                ? STOPPED
                : goals.evidence(goal) instanceof Goals.OfSchema
                    ? new Cause(
                        Status.MISSED,
                        "the suite has no test of the schema",
                        "plan for requirements, or with the schema as a must")
                    : Assessor.MISSED);
  }

  private Assessment assess(OutcomeSource suite, boolean keepsTests, IntFunction<Cause> why) {
    return new Assessor(objective, meter, progress)
        .assess(suite, keepsTests, why, finder::randomWalks);
  }
}
