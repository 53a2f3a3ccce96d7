package dev.pleat.explorer;

import dev.pleat.sampling.OperationWalk;
import dev.pleat.sampling.OperationWalk.SpelledWaypoint;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** How much each operation of one family has brought lately, and so how often to draw it. */
final class Rewards {
  private static final double FOR_BRANCHES = 30;
  private static final double FOR_STATES = 15;

  /** A test that ends early hides all that would have come after. */
  private static final double FOR_AN_END = 10;

  private static final class Score {
    double uses;
    double branches;

    /** The uses after which the state was read, and those of them that found a new one. */
    double readings;

    double states;
    double ends;
    double factor = FOR_BRANCHES;

    /** What a use has brought on average, scaled down by how often a use has ended its test. */
    void update() {
      factor =
          (1 + FOR_BRANCHES * (1 + branches) / (1 + uses) + FOR_STATES * states / (1 + readings))
              * (1 + uses)
              / (1 + uses + FOR_AN_END * ends * Math.sqrt(ends));
    }
  }

  private final List<Score> scores = new ArrayList<>();
  private final Object2IntMap<SpelledWaypoint> uses = new Object2IntOpenHashMap<>();

  private Score of(int operation) {
    while (scores.size() <= operation) {
      scores.add(new Score());
    }
    return scores.get(operation);
  }

  double weight(OperationWalk.Option option) {
    return option.weight() * of(option.operation()).factor;
  }

  /** Whether it does not mostly end its test. */
  boolean isWorthRepeating(OperationWalk.Option option) {
    Score score = of(option.operation());
    return score.ends <= score.uses / 2;
  }

  /** The one of the two that has been drawn less often, which now counts as drawn. */
  SpelledWaypoint rarer(SpelledWaypoint one, SpelledWaypoint other) {
    SpelledWaypoint rarer = uses.getInt(other) < uses.getInt(one) ? other : one;
    uses.mergeInt(rarer, 1, Integer::sum);
    Score score = of(rarer.operation());
    score.uses++;
    score.update();
    return rarer;
  }

  void reward(SpelledWaypoint spelled, Trail.Mark mark, boolean hasNewState) {
    Score score = of(spelled.operation());
    score.branches += mark.hasNewBranch() ? 1 : 0;
    score.readings += mark.equals(Trail.Mark.UNREAD) ? 0 : 1;
    score.states += hasNewState ? 1 : 0;
    score.update();
  }

  /** The waypoint has ended a test, at the cost of so many usual ends. */
  void blame(SpelledWaypoint spelled, double cost) {
    Score score = of(spelled.operation());
    score.ends += cost;
    score.update();
  }
}
