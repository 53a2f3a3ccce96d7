package dev.pleat.explorer;

import dev.pleat.diagnostic.Limit;
import dev.pleat.runner.Deviation;
import dev.pleat.runner.RunStopped;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.TestThread;
import dev.pleat.suite.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which calls are cut short in a long loop. That spares a timeout, but is no verdict. So
 * the first such call of each operation is made in full: if it ends, the operation is no longer cut
 * short.
 */
final class LoopLimits {
  private static final Limit MAX_TURNS =
      new Limit(1_000_000, "turns of loops", "one call of an exploration", Limit.Past.CUT_SHORT);
  private static final Limit MAX_TIMEOUTS =
      new Limit(3, "timeouts", "the confirming of an exploration's hangs", Limit.Past.CUT_SHORT);

  private final Set<String> slow = ConcurrentHashMap.newKeySet();

  /** For each operation, how a call of it ended that was not cut short. */
  private final Map<String, Deviation> endless = new HashMap<>();

  /** How many turns the input may take. Any thread may ask. */
  long turnsFor(Step input) {
    return slow.contains(input.event().channel()) ? Long.MAX_VALUE : MAX_TURNS.value();
  }

  /** What was thrown to end the test, by the system or by the reference. */
  static @Nullable Throwable rootOf(Deviation end) {
    Throwable cause = end.cause().orElse(null);
    return cause instanceof RunStopped ? cause.getCause() : cause;
  }

  static boolean ranOutOfTimeOrMemory(Deviation end) {
    Throwable root = rootOf(end);
    return root instanceof TimeoutException || root instanceof OutOfMemoryError;
  }

  static boolean wasCutShort(Deviation end) {
    return rootOf(end) instanceof TestThread.Runaway;
  }

  private static String operationOf(Deviation end) {
    List<Step> inputs = end.inputs();
    return inputs.isEmpty() ? "" : inputs.get(inputs.size() - 1).event().channel();
  }

  /** The result, once the test has run again in full for each operation that is first cut short. */
  TestResult settled(TestResult result, Supplier<TestResult> again) {
    Deviation end = result.deviation().filter(LoopLimits::wasCutShort).orElse(null);
    if (end == null
        || endless.containsKey(operationOf(end))
        || !MAX_TIMEOUTS.allows(endless.size() + 1L)
        || !slow.add(operationOf(end))) {
      return result;
    }
    TestResult inFull = settled(again.get(), again);
    Deviation stuck =
        inFull
            .deviation()
            .filter(each -> each.isCostly() || ranOutOfTimeOrMemory(each))
            .orElse(null);
    if (stuck == null || !operationOf(stuck).equals(operationOf(end))) {
      return inFull;
    }
    slow.remove(operationOf(end));
    endless.put(operationOf(end), stuck);
    return result;
  }

  /** A failure in full of the operation that was cut short here, if one has been seen. */
  Optional<Deviation> confirmation(Deviation cutShort) {
    return Optional.ofNullable(endless.get(operationOf(cutShort))).filter(Deviation::isCostly);
  }
}
