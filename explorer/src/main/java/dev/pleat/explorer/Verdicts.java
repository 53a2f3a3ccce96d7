package dev.pleat.explorer;

import dev.pleat.runner.Deviation;
import dev.pleat.runner.RunStopped;
import dev.pleat.runner.Symptom;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.Verdict;
import dev.pleat.runner.shrink.Likeness;
import dev.pleat.runner.suite.Finding;
import dev.pleat.runner.suite.Findings;
import dev.pleat.runner.suite.RunListener;
import dev.pleat.runner.suite.RunSummary;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import dev.pleat.suite.UndecidedPurposes;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts an exploration's tests, and passes their results on. */
final class Verdicts {
  private final long start = System.nanoTime();
  private final RunListener listener;
  private final Findings unjudged = new Findings(likeness -> false);
  private final Findings flakes = new Findings(likeness -> false);
  private final SortedMap<String, Long> unstable = new TreeMap<>();
  private final Queue<TestResult> untold = new ArrayDeque<>();
  private UndecidedPurposes undecided = UndecidedPurposes.NONE;
  private long passed;

  Verdicts(RunListener listener) {
    this.listener = listener;
  }

  /** A test that ended for a reason that is not the system's, at the last of so many inputs. */
  static TestResult unjudged(TestCase test, int inputs, String why, Throwable cause) {
    int at =
        IntStream.range(0, test.steps().size())
            .filter(i -> test.steps().get(i).isInput())
            .limit(inputs)
            .max()
            .orElse(0);
    return new TestResult(
        test,
        Verdict.INCONCLUSIVE,
        Optional.of(
            new Deviation(
                test,
                at,
                "a call that can be judged",
                why,
                Symptom.of(Symptom.Kind.GIVEN_UP),
                Optional.of(cause),
                Optional.empty(),
                Map.of())));
  }

  /** How many inputs there are up to the step in question. */
  static int inputsUpTo(Deviation deviation) {
    return (int) deviation.prefix().stream().filter(Step::isInput).count();
  }

  /** One that has not failed. */
  void add(TestResult result) {
    if (result.verdict() == Verdict.PASS) {
      passed++;
    } else {
      (result.verdict() == Verdict.FLAKY ? flakes : unjudged)
          .add(result.test().id(), result.deviation().orElseThrow());
    }
    untold.add(result);
  }

  int untold() {
    return untold.size();
  }

  /** Passes the results on, which only the thread that started the search may do. */
  void tell() {
    while (!untold.isEmpty()) {
      listener.tested(untold.remove());
    }
  }

  void addUntested(Outcome outcome) {
    undecided = undecided.plus(outcome);
    listener.untested(outcome);
  }

  /** One that repeats is counted at the end, with its bug. */
  void addFailure(TestResult result, Copies.Check check) {
    Deviation failure = result.deviation().orElseThrow();
    if (check == Copies.Check.PASSES) {
      add(
          new TestResult(
              result.test(), Verdict.FLAKY, result.deviation(), result.ran(), result.time()));
    } else if (check == Copies.Check.UNSTABLE) {
      Throwable cause = failure.cause().orElse(null);
      boolean breaks = cause instanceof Error || failure.symptom().kind() == Symptom.Kind.HANG;
      if (!breaks) {
        unstable.merge(Likeness.of(failure).operation(), 1L, Long::sum);
      }
      withdraw(
          result,
          breaks ? "the reference breaks here too: " : "two runs of one release differ here: ");
    }
  }

  private void withdraw(TestResult result, String why) {
    Deviation failure = result.deviation().orElseThrow();
    add(
        unjudged(
            result.test(), inputsUpTo(failure), why + failure.seen(), new RunStopped(why, null)));
  }

  SortedMap<String, Long> unstable() {
    return unstable;
  }

  RunSummary summary(Failures failures, Optional<RunSummary.Stop> stop) {
    tell();
    Map<Finding, List<TestResult>> findings = failures.findings();
    List<TestResult> failed =
        Stream.concat(findings.values().stream().flatMap(List::stream), failures.beyond().stream())
            .toList();
    untold.addAll(failed);
    failures
        .withdrawn()
        .forEach(
            result ->
                withdraw(
                    result,
                    LoopLimits.wasCutShort(result.deviation().orElseThrow())
                        ? "this was cut short, and the timeouts for confirming a hang are spent: "
                        : "this was not confirmed as a failure: "));
    tell();
    return new RunSummary(
        passed,
        failed.size(),
        unjudged.tests(),
        flakes.tests(),
        List.copyOf(findings.keySet()),
        unjudged.groups(),
        flakes.groups(),
        undecided,
        stop,
        Duration.ofNanos(System.nanoTime() - start));
  }
}
