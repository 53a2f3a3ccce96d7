package dev.pleat.planning;

import dev.pleat.planning.Assessment.Point;
import dev.pleat.suite.Outcome.TestCase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Adds up what tests cover as they run in order, without keeping them. */
final class Tally {
  private final Objective objective;
  private final Meter meter;
  private final BitSet covered = new BitSet();
  private final Map<Integer, Long> coveredAt = new HashMap<>();
  private long tests;
  private long steps;
  private final Set<String> stale = new HashSet<>();

  Tally(Objective objective, Meter meter) {
    this.objective = objective;
    this.meter = meter;
  }

  void add(TestCase test) {
    Candidate added = meter.added(test, covered, each -> stale.add(each.id()));
    for (int i = 0; i < added.goals().length; i++) {
      coveredAt.put(added.goals()[i], steps + added.firstAt()[i]);
    }
    tests++;
    steps += added.steps();
  }

  void addTo(BitSet goals) {
    goals.or(covered);
  }

  boolean covers(int goal) {
    return covered.get(goal);
  }

  Assessment.Size size() {
    return new Assessment.Size(tests, steps, stale);
  }

  /** A point wherever the share of the listed goals rises, and one at each end. */
  List<Point> curve() {
    TreeMap<Long, Integer> gains = new TreeMap<>(Map.of(steps, 0));
    int total = 0;
    for (Listing.Entry entry : Listing.of(objective)) {
      boolean isCovered = !entry.goals().isEmpty() && entry.goals().stream().allMatch(this::covers);
      if (isCovered) {
        gains.merge(
            entry.goals().stream()
                .mapToLong(goal -> coveredAt.getOrDefault(goal, 0L))
                .max()
                .orElseThrow(),
            1,
            Integer::sum);
      }
      total +=
          isCovered || entry.goals().stream().noneMatch(objective.goals()::isProvedUnreachable)
              ? 1
              : 0;
    }
    List<Point> curve = new ArrayList<>(List.of(new Point(0, 0)));
    int count = 0;
    for (Map.Entry<Long, Integer> gain : gains.entrySet()) {
      count += gain.getValue();
      curve.add(new Point(gain.getKey(), count / (double) Math.max(1, total)));
    }
    return curve;
  }
}
