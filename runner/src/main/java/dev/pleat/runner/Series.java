package dev.pleat.runner;

import static java.util.Objects.requireNonNull;

import dev.pleat.suite.Outcome.TestCase;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs one test after another on the tester's thread for as long as they pass, since to hand a test
 * to that thread and back takes longer than most tests of plain objects do. Another thread watches.
 *
 * <p>Say that the third test cannot reset the system. The first two have gone to {@code next}, and
 * {@link #test} is the third. The watcher calls {@link #end}, and {@link #start} goes on from the
 * third with a new adapter.
 */
final class Series {
  private final Function<TestResult, Optional<TestCase>> next;
  private volatile TestCase test;
  private volatile @Nullable Execution execution;
  private volatile long since = System.nanoTime();
  private volatile boolean isBetweenTests;
  private volatile boolean isOver;

  Series(TestCase first, Function<TestResult, Optional<TestCase>> next) {
    test = first;
    this.next = next;
  }

  static Series only(TestCase test) {
    return new Series(test, passed -> Optional.empty());
  }

  /** The test under way, or the last one. */
  TestCase test() {
    return test;
  }

  Execution execution() {
    return requireNonNull(execution);
  }

  /** How long that test has taken. */
  Duration time() {
    return Duration.ofNanos(System.nanoTime() - since);
  }

  /** Whether the work in hand is the caller's own, whose errors are none of the system's. */
  boolean isBetweenTests() {
    return isBetweenTests;
  }

  /** The work for the tester's thread, which gives the last result. */
  Callable<TestResult> start(Function<TestCase, Execution> executions) {
    execution = executions.apply(test);
    isOver = false;
    return () -> {
      TestResult result = execution().run();
      while (result.verdict() == Verdict.PASS && advance(result, executions)) {
        result = execution().run();
      }
      return result;
    };
  }

  private synchronized boolean advance(
      TestResult passed, Function<TestCase, Execution> executions) {
    if (isOver) {
      return false;
    }
    // An interrupt that the system has left must reach neither the caller nor the next test.
    Thread.interrupted();
    isBetweenTests = true;
    Optional<TestCase> following = next.apply(passed.taking(time()));
    if (following.isPresent()) {
      test = following.get();
      execution = executions.apply(test);
      since = System.nanoTime();
    }
    isBetweenTests = false;
    return following.isPresent();
  }

  /** Once this returns, the caller's work is not under way, and no further test starts. */
  synchronized void end() {
    isOver = true;
  }
}
