package dev.pleat.runner;

import dev.pleat.suite.Guide;
import dev.pleat.suite.Outcome.TestCase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds the fewest of a failing test's inputs that the specification allows and that still fail. It
 * drops stretches first, which is quick, and then tries every smaller subset, which is exact.
 */
final class Shrinker {
  private static final int MAX_CANDIDATES = 20_000;
  private static final int MAX_RUNS = 2_000;

  /** Each of these costs a whole timeout. */
  private static final int MAX_HANGS = 3;

  private final Guide guide;
  private final Function<TestCase, TestResult> run;
  private final Set<List<Integer>> tried = new HashSet<>();
  private Optional<Deviation> best = Optional.empty();
  private int runs;
  private int hangs;

  Shrinker(Guide guide, Function<TestCase, TestResult> run) {
    this.guide = guide;
    this.run = run;
  }

  Optional<Deviation> shrink(Deviation failure) {
    if (guide.equals(Guide.NONE)) {
      return Optional.empty();
    }
    TestCase test = failure.test();
    List<Integer> all =
        IntStream.range(0, failure.prefix().size())
            .filter(i -> test.steps().get(i).isInput())
            .boxed()
            .toList();
    List<Integer> kept = all;
    for (int stretch = Math.max(1, kept.size() / 2); stretch > 0; stretch /= 2) {
      for (int start = 0; start + stretch <= kept.size(); start++) {
        List<Integer> fewer = new ArrayList<>(kept);
        fewer.subList(start, start + stretch).clear();
        if (fails(test, fewer)) {
          kept = fewer;
          start--;
        }
      }
    }
    for (int size = 1; size < kept.size(); size++) {
      if (someSubsetFails(test, all, size, new ArrayList<>())) {
        break;
      }
    }
    return best.filter(shorter -> shorter.prefix().size() < failure.prefix().size());
  }

  private boolean someSubsetFails(
      TestCase test, List<Integer> from, int size, List<Integer> chosen) {
    if (size == 0) {
      return fails(test, List.copyOf(chosen));
    }
    for (int i = 0; i + size <= from.size() && !isSpent(); i++) {
      chosen.add(from.get(i));
      if (someSubsetFails(test, from.subList(i + 1, from.size()), size - 1, chosen)) {
        return true;
      }
      chosen.remove(chosen.size() - 1);
    }
    return false;
  }

  private boolean isSpent() {
    return tried.size() >= MAX_CANDIDATES || runs >= MAX_RUNS || hangs >= MAX_HANGS;
  }

  private boolean fails(TestCase test, List<Integer> inputs) {
    if (inputs.isEmpty() || isSpent() || !tried.add(inputs)) {
      return false;
    }
    Optional<TestResult> result = guide.sending(test, inputs).map(run);
    runs += result.isPresent() ? 1 : 0;
    Optional<Deviation> failure =
        result.filter(known -> known.verdict() == Verdict.FAIL).flatMap(TestResult::deviation);
    if (failure.isPresent()) {
      hangs += failure.get().cause().filter(TimeoutException.class::isInstance).isPresent() ? 1 : 0;
      best =
          best.filter(known -> known.prefix().size() <= failure.get().prefix().size())
              .or(() -> failure);
    }
    return failure.isPresent();
  }
}
