package dev.pleat.runner;

import dev.pleat.suite.Outcome.TestCase;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The request that a test is waiting for, so that another thread can tell when it is late. Either
 * the reply ends a wait or a watcher claims it, and never both.
 *
 * <p>Say that a call may take 10 s. If it returns after 9 s, the wait is answered, and a watcher
 * finds nothing to claim. If a watcher looks after 11 s, it claims the wait and gives the verdict
 * on a hang; should the call return after all, {@link #atMost} throws its reply away.
 */
final class Waiting {
  /** A request whose reply says nothing. */
  interface Request {
    void make() throws Exception;
  }

  /** Where a test stands, and who is being asked. */
  record Position(TestCase test, int at, boolean askingReference, boolean tearingDown) {}

  /** One request, with all that a verdict on it needs, since the test may move on. */
  static final class Wait {
    final Position position;
    final Duration most;
    private final long since = System.nanoTime();
    private boolean isClaimed;
    private boolean isOver;

    private Wait(Position position, Duration most) {
      this.position = position;
      this.most = most;
    }

    private synchronized boolean claim() {
      isClaimed |= !isOver && System.nanoTime() - since > most.toNanos();
      return isClaimed && !isOver;
    }

    /** Disturbs the thread only while it is in this request. */
    synchronized void unlessOver(Runnable disturbance) {
      if (!isOver) {
        disturbance.run();
      }
    }

    /** Whether it was in time. */
    private synchronized boolean end() {
      isOver = true;
      if (isClaimed) {
        // The interrupt was meant for this request alone.
        Thread.interrupted();
      }
      return !isClaimed;
    }
  }

  private final Supplier<Position> position;
  private volatile @Nullable Wait last;

  Waiting(Supplier<Position> position) {
    this.position = position;
  }

  void within(Duration most, Request request) throws Exception {
    atMost(
        most,
        () -> {
          request.make();
          return request;
        });
  }

  <T> T atMost(Duration most, Callable<T> request) throws Exception {
    Wait wait = new Wait(position.get(), most);
    last = wait;
    T reply;
    boolean wasInTime;
    try {
      reply = request.call();
    } finally {
      wasInTime = wait.end();
    }
    if (!wasInTime) {
      throw new TimeoutException("the reply came too late");
    }
    return reply;
  }

  /** The wait whose time has run out, if there is one. Its reply then no longer counts. */
  Optional<Wait> claimOverdue() {
    return Optional.ofNullable(last).filter(Wait::claim);
  }
}
