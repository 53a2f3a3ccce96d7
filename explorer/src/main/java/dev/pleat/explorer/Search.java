package dev.pleat.explorer;

import static java.util.Objects.requireNonNull;

import dev.pleat.explorer.code.Probes;
import dev.pleat.explorer.code.Reach;
import dev.pleat.runner.Adapter;
import dev.pleat.runner.Deviation;
import dev.pleat.runner.RunStopped;
import dev.pleat.runner.Symptom;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.Tester;
import dev.pleat.runner.Verdict;
import dev.pleat.runner.objects.Target;
import dev.pleat.runner.objects.UnboundCall;
import dev.pleat.runner.suite.RunListener;
import dev.pleat.runner.suite.RunSummary;
import dev.pleat.sampling.OperationWalk.SpelledWaypoint;
import dev.pleat.suite.Guide;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Outcome.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One exploration: it breeds a purpose, runs it, learns from it, and goes on. */
public final class Search implements AutoCloseable {
  /** A family that gives nothing new for so many tries is left. */
  private static final int MOST_MISSES = 3_000;

  /** A timeout costs as much as very many tests. */
  private static final double COST_OF_A_HANG = 1e6;

  /** It may have read a huge result, or looped for long. */
  private static final double COST_OF_A_BREAK = 10;

  /** The listener hears of tests that pass in a row only when their series ends. */
  private static final int LONGEST_SERIES = 64;

  /** A family with its share of the calls so far. */
  private static final class Share {
    final Track track;
    final Breeder breeder;
    long calls;
    long gains;
    int misses;

    Share(Track track, RandomGenerator random) {
      this.track = track;
      breeder = track.breeder(random);
    }
  }

  /** A candidate with its test, and what that does to the system. */
  private record Derived(Share share, Breeder.Candidate candidate, TestCase test, Trail trail) {}

  private final Target target;
  private final Guide guide;
  private final RunListener listener;
  private final List<Share> shares;
  private final Probes probes;
  private final Copies copies;
  private final Tester tester;
  private final Failures failures;
  private final Verdicts verdicts;
  private final DroppedObservers droppedObservers = new DroppedObservers();

  /** The tests that were the first to reach some branch. */
  private final List<TestCase> pioneers = new ArrayList<>();

  /** Null while the search is between two tests. */
  private volatile @Nullable Derived current;

  private volatile long calls;
  private long deadEnds;

  /** The guide shrinks failures; the listener hears of failed tests only at the end. */
  public Search(List<Track> tracks, Target target, Guide guide, long seed, RunListener listener) {
    this.target = target;
    this.guide = guide;
    this.listener = listener;
    RandomGenerator random = new SplittableRandom(seed);
    shares = tracks.stream().map(track -> new Share(track, random)).toList();
    probes = new Probes(target.system().classes());
    copies = new Copies(target, listener::reasonToStop);
    failures = new Failures(copies, guide, listener::reasonToStop);
    verdicts = new Verdicts(listener);
    Supplier<Adapter> system = target.system().adapters().apply(probes.classes());
    Supplier<Adapter> followed =
        () ->
            Trail.following(
                system.get(), probes.classes(), copies.loopLimits, () -> current().trail());
    tester =
        new Tester(
            target.setup(followed, copies.reference()).guidedBy(guide), listener::reasonToStop);
  }

  /** How many calls have been made. Any thread may ask. */
  public long calls() {
    return calls;
  }

  /**
   * What has run of these classes; or of all that have run, if there is none. Any thread may ask.
   */
  public Reach reach(List<String> classNames) {
    return probes.reach(classNames.isEmpty() ? probes.classNames() : classNames);
  }

  /** Searches for so many calls, and then shrinks. The last test may take more, if it has to. */
  public Exploration run(long budget, List<String> classNames) {
    Optional<RunSummary.Stop> stop = Optional.empty();
    try {
      while (advance(budget).isPresent()) {
        TestResult last =
            copies.loopLimits.settled(
                verdict(() -> runOn(budget)), () -> verdict(() -> tester.run(current().test())));
        if (current != null) {
          conclude(last);
        }
        verdicts.tell();
      }
      tester.stopIfAsked();
    } catch (RunStopped stopped) {
      stop = Optional.of(new RunSummary.Stop(stopped, 0));
    }
    return new Exploration(
        verdicts.summary(failures, stop),
        calls,
        shares.stream().mapToLong(share -> share.track.corpus.states()).sum(),
        deadEnds,
        verdicts.unstable(),
        stop.isEmpty() && calls < budget,
        reach(classNames));
  }

  /** The family that has had the fewest calls for what it has brought. */
  private @Nullable Share nextShare() {
    Share next = null;
    for (Share share : shares) {
      if (share.misses < MOST_MISSES && (next == null || cost(share) < cost(next))) {
        next = share;
      }
    }
    return next;
  }

  private static double cost(Share share) {
    return (share.calls + share.misses) / Math.sqrt(10.0 + share.gains);
  }

  private Derived current() {
    return requireNonNull(current);
  }

  /** Breeds until there is a test to run, which becomes the current one. */
  private Optional<TestCase> advance(long budget) {
    for (Share share = nextShare(); share != null && calls < budget; share = nextShare()) {
      share.misses++;
      Breeder.Candidate candidate = share.breeder.next(budget - calls).orElse(null);
      Derived derived = candidate == null ? null : derive(share, candidate);
      if (derived != null) {
        current = derived;
        return Optional.of(derived.test());
      }
    }
    return Optional.empty();
  }

  private @Nullable Derived derive(Share share, Breeder.Candidate candidate) {
    List<SpelledWaypoint> waypoints = candidate.waypoints();
    Outcome outcome = share.track.worker.derive(candidate.purpose());
    if (outcome instanceof Outcome.Infeasible infeasible) {
      deadEnds++;
      end(share, candidate, Math.min(waypoints.size(), infeasible.at() + 1), 1);
      return null;
    }
    if (!(outcome instanceof TestCase test)) {
      verdicts.addUntested(outcome);
      charge(share, 1);
      return null;
    }
    return new Derived(
        share,
        candidate,
        droppedObservers.without(test, waypoints),
        new Trail(waypoints, candidate.marks(), probes, share.track.corpus.wantsStates()));
  }

  /**
   * Runs the current test, and goes on while tests pass. A specification may run a user's code too,
   * and is kept off the system's thread.
   */
  private TestResult runOn(long budget) {
    return guide.hasSpecification()
        ? tester.run(current().test())
        : tester.run(
            current().test(),
            passed -> {
              conclude(passed);
              return verdicts.untold() < LONGEST_SERIES ? advance(budget) : Optional.empty();
            });
  }

  /** Learns from the current test, after which there is none. */
  private void conclude(TestResult result) {
    Derived derived = current();
    current = null;
    Trail trail = derived.trail();
    trail.end();
    int all = derived.candidate().waypoints().size();
    int length = result.deviation().map(end -> lengthOfFault(end, trail, all)).orElse(all + 1);
    derived.share().breeder.hear(derived.candidate(), learn(derived, length - 1));
    if (result.verdict() != Verdict.PASS) {
      judge(derived, length, result);
    } else {
      verdicts.add(result);
    }
    charge(
        derived.share(),
        Math.max(1, trail.matched() + (guide.hasSpecification() ? trail.others() : 0)));
  }

  private void charge(Share share, long made) {
    share.misses = 0;
    share.calls += made;
    calls = Math.addExact(calls, made);
  }

  /** What stops a run spoils only one test of a search, unless all later ones would meet it. */
  private TestResult verdict(Supplier<TestResult> run) {
    try {
      return run.get();
    } catch (RunStopped stopped) {
      if (current == null || stopped.isAtReset() || listener.reasonToStop().isPresent()) {
        throw stopped;
      }
      Trail trail = current().trail();
      return Verdicts.unjudged(
          current().test(),
          trail.matched() + trail.others(),
          String.valueOf(stopped.getMessage()),
          stopped);
    }
  }

  /** A result or an index that is missing ends a test, with no fault of the system's. */
  private static boolean isDeadEnd(Deviation end) {
    return end.symptom().kind() == Symptom.Kind.GIVEN_UP && end.cause().isEmpty();
  }

  /** How many waypoints go up to the one that is to blame for this end. */
  private static int lengthOfFault(Deviation end, Trail trail, int all) {
    if (isDeadEnd(end) && trail.upToMissingObject() > 0) {
      return trail.upToMissingObject();
    }
    boolean wasSent =
        !isDeadEnd(end) || Verdicts.inputsUpTo(end) <= trail.matched() + trail.others();
    return Math.min(all, trail.matched() + (wasSent ? 0 : 1));
  }

  /** Whether the test has reached a new branch. */
  private boolean learn(Derived derived, int sound) {
    Share share = derived.share();
    List<SpelledWaypoint> waypoints = derived.candidate().waypoints();
    List<Trail.Mark> marks = derived.trail().marks();
    boolean isPioneer = probes.hasGrown();
    for (int i = derived.trail().known(); i < marks.size(); i++) {
      boolean hasNewBranch = marks.get(i).hasNewBranch();
      boolean hasNewState = i < sound && share.track.corpus.learn(waypoints, marks, i + 1);
      share.track.rewards.reward(waypoints.get(i), marks.get(i), hasNewState);
      share.gains += hasNewBranch ? 1 : 0;
      isPioneer |= hasNewBranch;
    }
    if (isPioneer) {
      pioneers.add(derived.test());
    }
    return isPioneer;
  }

  private void judge(Derived derived, int length, TestResult result) {
    Breeder.Candidate candidate = derived.candidate();
    Deviation deviation = result.deviation().orElseThrow();
    Throwable cause = deviation.cause().orElse(null);
    boolean isUnstable = false;
    if (isDeadEnd(deviation)) {
      deadEnds++;
    } else if (cause instanceof UnboundCall) {
      verdicts.add(
          Verdicts.unjudged(
              result.test(), Verdicts.inputsUpTo(deviation), deviation.seen(), cause));
    } else if (result.verdict() != Verdict.FAIL) {
      verdicts.add(result);
    } else {
      Copies.Check check =
          failures.add(
              result, length == 0 ? -1 : candidate.waypoints().get(length - 1).operation());
      verdicts.addFailure(result, check);
      isUnstable =
          check == Copies.Check.UNSTABLE && !(cause instanceof Error) && !deviation.isCostly();
    }
    // A system that may choose may go another way next time.
    boolean endsAgain =
        !deviation.isAfterTheSteps()
            && (result.verdict() == Verdict.FAIL
                || deviation.symptom().kind() == Symptom.Kind.GIVEN_UP);
    if (endsAgain && !dropsObserver(derived.trail(), deviation, isUnstable)) {
      end(derived.share(), candidate, length, costOf(deviation));
    }
  }

  /** Whether an observer has ended the test, and is dropped for that. */
  private boolean dropsObserver(Trail trail, Deviation end, boolean isUnstable) {
    // No test has yet got past the observers of its first step.
    boolean blocksAll = shares.stream().allMatch(each -> each.track.corpus.states() == 0);
    return !guide.hasSpecification()
        && !isDeadEnd(end)
        && trail
            .lastOther()
            .filter(observer -> droppedObservers.hear(observer, isUnstable || blocksAll))
            .isPresent();
  }

  private static double costOf(Deviation end) {
    if (LoopLimits.ranOutOfTimeOrMemory(end)) {
      return COST_OF_A_HANG;
    }
    return LoopLimits.rootOf(end) instanceof VirtualMachineError
            || end.cause().orElse(null) instanceof RunStopped
        ? COST_OF_A_BREAK
        : 1;
  }

  private static void end(Share share, Breeder.Candidate candidate, int length, double cost) {
    if (length > 0) {
      share.breeder.bury(candidate, length);
      share.track.rewards.blame(candidate.waypoints().get(length - 1), cost);
    }
  }

  /** Few of the tests that reach all the branches that the search has, with the answers seen. */
  public List<TestCase> suite() {
    return new SavedTests(target, copies, guide.hasSpecification()).of(pioneers);
  }

  @Override
  public void close() {
    try (probes;
        copies) {
      tester.close();
    }
  }
}
