package dev.pleat.runner;

import dev.pleat.runner.Waiting.Wait;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs test cases one at a time against one copy of a system, and outlives its hangs. */
public final class Tester implements AutoCloseable {
  private static final int WATCH_MILLIS = 20;

  /** The codes of SIGHUP, SIGINT and SIGTERM, which a terminal sends to a child and to us alike. */
  private static final Set<String> SIGNALLED = Set.of("129", "130", "143");

  private static final int WATCHES_FOR_A_SIGNAL = 25;

  private static final TestCase NO_STEPS =
      new TestCase("", "", List.of(), 0, List.of(), Allowed.SILENCE);

  private final Setup setup;
  private final boolean inPlace;
  private final Supplier<Optional<String>> reasonToStop;
  private @Nullable Connection connection;

  /** One that calls the system on a thread of its own, which it leaves behind if that hangs. */
  public Tester(Setup setup) {
    this(setup, Optional::empty);
  }

  /** The same, but it gives up with {@link RunStopped} as soon as there is a reason to. */
  public Tester(Setup setup, Supplier<Optional<String>> reasonToStop) {
    this(setup, false, reasonToStop);
  }

  private Tester(Setup setup, boolean inPlace, Supplier<Optional<String>> reasonToStop) {
    this.setup = setup;
    this.inPlace = inPlace;
    this.reasonToStop = reasonToStop;
  }

  /** One that calls the system on whichever thread asks it to run a test. */
  public static Tester onCallingThread(Setup setup) {
    return new Tester(setup, true, Optional::empty);
  }

  /** The adapters, with either the thread that talks to them or the watchdog of the caller's. */
  private static final class Connection {
    final Adapter system;
    final @Nullable Adapter reference;
    final @Nullable Watchdog watchdog;
    final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);
    final AtomicBoolean adaptersClosed = new AtomicBoolean();
    volatile @Nullable TestThread thread;
    boolean used;

    Connection(Setup setup, boolean inPlace) {
      system = setup.system().get();
      reference = setup.reference().map(Supplier::get).orElse(null);
      watchdog = inPlace ? new Watchdog(this::closeAdapters) : null;
    }

    private Thread newThread(Runnable work) {
      TestThread made = new TestThread(work);
      thread = made;
      return made;
    }

    boolean isExiting() {
      Thread current = thread;
      return current != null
          && Stream.of(current.getStackTrace())
              .anyMatch(
                  frame ->
                      frame.getClassName().equals("java.lang.Runtime")
                          && frame.getMethodName().equals("exit"));
    }

    void close() {
      executor.shutdownNow();
      if (watchdog != null) {
        watchdog.close();
      }
      closeAdapters();
    }

    private void closeAdapters() {
      if (adaptersClosed.getAndSet(true)) {
        return;
      }
      AutoCloseable ofReference = reference == null ? () -> {} : reference::close;
      try (ofReference) {
        system.close();
      } catch (Exception e) {
        throw RunStopped.cannotReset("its adapter did not close: " + e, e);
      }
    }
  }

  private Connection connection() {
    if (connection == null) {
      connection = new Connection(setup, inPlace);
    }
    return connection;
  }

  /** Lets the adapters refuse inputs that they cannot send, before any test runs. */
  public void prepare(Collection<Step> inputs) {
    prepare(connection().system, inputs);
    Adapter reference = connection().reference;
    if (reference != null) {
      prepare(
          reference,
          inputs.stream()
              .filter(step -> step instanceof Step.Call call && reference.has(call.instance()))
              .toList());
    }
  }

  private void prepare(Adapter adapter, Collection<Step> inputs) {
    if (adapter.preparesAfterAReset()) {
      try {
        watch(
            connection(), Series.only(NO_STEPS), test -> new Execution(test, adapter, null, setup));
      } catch (RunStopped stopped) {
        // The first test meets it too, and then the run has its reports.
      }
    }
    adapter.prepare(inputs);
  }

  /** Whether a reference judges the calls on this instance. */
  public boolean hasReferenceFor(String instance) {
    Adapter reference = connection().reference;
    return reference != null && reference.has(instance);
  }

  /**
   * Runs a test with its repeats, and again while it is inconclusive or fails and retries are left.
   *
   * @throws RunStopped if it has no verdict
   */
  public TestResult run(TestCase test) {
    return run(Series.only(test));
  }

  /**
   * As {@link #run(TestCase)}, but a test that passes may be followed at once by another, which is
   * faster than a call for each.
   *
   * @param next may be told of a test that has passed, on any thread, and gives the one to follow
   * @return the result of the last test, of which {@code next} has been told only if it gave none
   */
  public TestResult run(TestCase first, Function<TestResult, Optional<TestCase>> next) {
    return run(setup.repeats() > 1 ? Series.only(first) : new Series(first, next));
  }

  private TestResult run(Series series) {
    TestResult result = attempt(series);
    TestCase test = series.test();
    Verdict verdict = result.verdict();
    for (int retry = 0; retry < setup.failureRetries() && verdict == Verdict.FAIL; retry++) {
      try {
        verdict = attempt(test).verdict() == Verdict.PASS ? Verdict.FLAKY : verdict;
      } catch (RunStopped theNextTestMeetsIt) {
        break;
      }
    }
    return new TestResult(test, verdict, result.deviation(), result.ran(), series.time());
  }

  /**
   * As {@link #run}, but a failure stands.
   *
   * @throws RunStopped if it has no verdict
   */
  public TestResult attempt(TestCase test) {
    return attempt(Series.only(test));
  }

  private TestResult attempt(Series series) {
    TestResult result = once(series);
    for (int repeat = 1; repeat < setup.repeats() && result.verdict() != Verdict.FAIL; repeat++) {
      TestResult again = once(Series.only(series.test()));
      result = again.verdict() == Verdict.INCONCLUSIVE ? result : again;
    }
    for (int retry = 0;
        retry < setup.retries() && result.verdict() == Verdict.INCONCLUSIVE;
        retry++) {
      result = once(Series.only(series.test()));
    }
    return result;
  }

  /** An earlier test may have left the system unable to reset, so a new adapter gets one try. */
  private TestResult once(Series series) {
    while (true) {
      boolean wasUsed = connection().used;
      TestCase first = series.test();
      try {
        return watch(series);
      } catch (RunStopped failure) {
        if (!failure.isAtReset() || (!wasUsed && first.equals(series.test()))) {
          throw failure;
        }
        close();
      }
    }
  }

  private TestResult watch(Series series) {
    stopIfAsked();
    Connection current = connection();
    current.used = true;
    return watch(
        current, series, test -> new Execution(test, current.system, current.reference, setup));
  }

  private TestResult watch(
      Connection current, Series series, Function<TestCase, Execution> executions) {
    if (current.watchdog != null) {
      return current.watchdog.run(executions.apply(series.test()), this::closeAfterHang);
    }
    TestResult result;
    try {
      result = await(current, series, current.executor.submit(series.start(executions)));
    } finally {
      series.end();
    }
    if (result.verdict() != Verdict.PASS) {
      // Whatever stops the run may have ended the system first, which is not the system's fault.
      Symptom symptom = result.deviation().orElseThrow().symptom();
      boolean signalled =
          symptom.kind() == Symptom.Kind.EXIT && SIGNALLED.contains(symptom.subject());
      for (int i = 0; signalled && i < WATCHES_FOR_A_SIGNAL && reasonToStop.get().isEmpty(); i++) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
      }
      stopIfAsked();
    }
    return result;
  }

  /** Throws {@link RunStopped} if there is a reason to stop. */
  public void stopIfAsked() {
    Optional<String> reason = reasonToStop.get();
    if (reason.isPresent()) {
      throw new RunStopped(reason.get(), null);
    }
  }

  private TestResult await(Connection current, Series series, Future<TestResult> running) {
    while (true) {
      try {
        return running.get(WATCH_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillRunning) {
        stopIfAsked();
        boolean exiting = current.isExiting();
        Execution execution = series.execution();
        Optional<Wait> overdue = exiting ? Optional.empty() : execution.claimOverdue();
        if (exiting || overdue.isPresent()) {
          return abandon(current, execution, overdue);
        }
      } catch (ExecutionException e) {
        if (e.getCause() instanceof RuntimeException cause) {
          throw cause;
        }
        if (e.getCause() instanceof Error error && series.isBetweenTests()) {
          throw error;
        }
        return series.execution().broken(String.valueOf(e.getCause()), e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new RunStopped("interrupted while a test ran", e);
      }
    }
  }

  private TestResult abandon(Connection stuck, Execution execution, Optional<Wait> overdue) {
    TestThread thread = Objects.requireNonNull(stuck.thread);
    try {
      if (overdue.isPresent()) {
        return execution.hung(overdue.get(), Watchdog.noReply(overdue.get().most, thread));
      }
      TimeoutException where = new TimeoutException("the system called System.exit");
      where.setStackTrace(thread.getStackTrace());
      return execution.broken(
          Symptom.of(Symptom.Kind.EXIT), String.valueOf(where.getMessage()), where);
    } finally {
      thread.leaveBehind();
      closeAfterHang();
    }
  }

  private void closeAfterHang() {
    try {
      close();
    } catch (RunStopped didNotClose) {
      // The verdict stands, and the next reset shows whether the system can still be tested.
    }
  }

  @Override
  public void close() {
    Connection closing = connection;
    connection = null;
    if (closing != null) {
      closing.close();
    }
  }
}
