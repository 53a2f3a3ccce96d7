package dev.pleat.runner.suite;

import dev.pleat.runner.Deviation;
import dev.pleat.runner.Setup;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.Tester;
import dev.pleat.runner.Verdict;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs tests on several copies of a system, and gives their results in the suite's order. */
public final class SuiteRunner implements AutoCloseable {
  /** How many of the distinct failures are shrunk. */
  public static final int FAILURES_SHRUNK = 5;

  private static final int MAX_SHRINKS = 30;
  private static final int MAX_AHEAD = 4_096;
  private static final int MAX_INPUTS_AT_ONCE = 100_000;

  private final Setup setup;
  private final ExecutorService workers;
  private final Deque<Tester> idle = new ConcurrentLinkedDeque<>();

  public SuiteRunner(Setup setup, int workers) {
    this.setup = setup;
    this.workers = Executors.newFixedThreadPool(workers);
  }

  /**
   * Shows the system the distinct inputs of these tests, so that it can refuse one before any runs.
   */
  public void prepare(Stream<TestCase> tests) {
    Set<Step> inputs = new LinkedHashSet<>();
    Function<Tester, Tester> show =
        tester -> {
          tester.prepare(List.copyOf(inputs));
          inputs.clear();
          return tester;
        };
    tests.forEachOrdered(
        test -> {
          test.steps().stream().filter(Step::isInput).forEach(inputs::add);
          if (inputs.size() >= MAX_INPUTS_AT_ONCE) {
            withTester(show);
          }
        });
    withTester(show);
  }

  /**
   * Runs the tests, and then shrinks the first distinct failures.
   *
   * @param listener gets each result on the calling thread
   * @throws dev.pleat.runner.ResetFailure if a test cannot start
   */
  public RunSummary run(Stream<TestCase> tests, Consumer<TestResult> listener) {
    Findings failures = new Findings();
    Findings detours = new Findings();
    long passed = 0;
    Queue<CompletableFuture<TestResult>> started = new ArrayDeque<>();
    Iterator<TestCase> waiting = tests.iterator();
    while (waiting.hasNext() || !started.isEmpty()) {
      if (started.isEmpty()
          || (waiting.hasNext() && started.size() < MAX_AHEAD && !started.element().isDone())) {
        TestCase test = waiting.next();
        started.add(
            CompletableFuture.supplyAsync(() -> withTester(tester -> tester.run(test)), workers));
        continue;
      }
      TestResult result = await(started.remove());
      if (result.verdict() == Verdict.PASS) {
        passed++;
      } else {
        (result.verdict() == Verdict.FAIL ? failures : detours)
            .add(result.test().id(), result.deviation().orElseThrow());
      }
      listener.accept(result);
    }
    return new RunSummary(
        passed, failures.tests(), detours.tests(), shrunk(failures.groups()), detours.groups());
  }

  /** Failures that shrink to the same steps become one. */
  private List<Finding> shrunk(List<Finding> failures) {
    Map<Object, Finding> distinct = new LinkedHashMap<>();
    int attempts = 0;
    for (Finding found : failures) {
      // Shrinking a hang costs whole timeouts, so fewer of those are tried.
      boolean hangs =
          found.deviation().cause().filter(TimeoutException.class::isInstance).isPresent();
      Optional<Deviation> shorter =
          distinct.size() < FAILURES_SHRUNK && attempts++ < (hangs ? FAILURES_SHRUNK : MAX_SHRINKS)
              ? withTester(tester -> tester.shrink(found.deviation()))
              : Optional.empty();
      distinct.merge(
          shorter.orElse(found.deviation()).signature(),
          new Finding(found.deviation(), found.tests(), found.firstIds(), shorter),
          Finding::with);
    }
    return List.copyOf(distinct.values());
  }

  private static TestResult await(CompletableFuture<TestResult> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** A tester is made only when all others are busy, so there are no more than workers. */
  private <T> T withTester(Function<Tester, T> work) {
    Tester free = idle.poll();
    Tester tester = free == null ? new Tester(setup) : free;
    try {
      return work.apply(tester);
    } finally {
      idle.push(tester);
    }
  }

  @Override
  public void close() {
    workers.shutdownNow();
    try {
      workers.awaitTermination(setup.timeout().toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    closeIdle();
  }

  private void closeIdle() {
    Tester tester = idle.poll();
    if (tester != null) {
      try (tester) {
        closeIdle();
      }
    }
  }
}
