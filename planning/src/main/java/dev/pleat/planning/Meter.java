package dev.pleat.planning;

import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.planning.goals.Goals;
import dev.pleat.planning.goals.Tracker;
import dev.pleat.suite.Outcome.TestCase;
import it.unimi.dsi.fastutil.ints.Int2IntAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntSortedMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Measures tests of the whole specification. It starts afresh whenever it has unfolded much, so its
 * memory does not grow with their number.
 */
final class Meter {
  /** How many nodes, and moves of mutants, are kept. */
  private static final int MAX_KEPT = 100_000;

  private final Objective objective;
  private final boolean isStrict;
  private final BitSet unreachable = new BitSet();
  private ExchangeGraph graph;
  private Tracker start;
  private long renewAt;
  private boolean stopped;

  /** A strict one leaves out all that is left to the system, even where no sure way is known. */
  Meter(Objective objective, boolean isStrict) {
    this.objective = objective;
    this.isStrict = isStrict;
    Goals goals = objective.goals();
    IntStream.range(0, goals.size()).filter(goals::isProvedUnreachable).forEach(unreachable::set);
    graph = objective.graph();
    start = tracker();
    renewAt = size() + MAX_KEPT;
  }

  /** Whether a limit has kept it from the end of some test. */
  boolean wasStopped() {
    return stopped;
  }

  /** After a full heap: its tables may be half grown, so the next test gets a fresh graph. */
  void giveUpGraph() {
    stopped = true;
    renewAt = 0;
    objective.dropMutantRuns();
  }

  /** All that the test covers, as far as the specification allows its steps. */
  Candidate measure(TestCase test) {
    return beyond(test, new BitSet());
  }

  /** The same without the goals in {@code covered}, which it extends. */
  Candidate beyond(TestCase test, BitSet covered) {
    return measure(test, covered, agrees -> {}, false);
  }

  /**
   * What the test adds to {@code covered}, which it extends. It hands over the test if the
   * specification no longer has its verdicts.
   */
  Candidate added(TestCase test, BitSet covered, Consumer<TestCase> stale) {
    return measure(test, covered, stale, true);
  }

  private Candidate measure(
      TestCase test, BitSet covered, Consumer<TestCase> stale, boolean checks) {
    Int2IntSortedMap firstAt = new Int2IntAVLTreeMap();
    try {
      renewIfLarge();
      List<Move> path = graph.follow(test);
      if (checks && !graph.agrees(test, path)) {
        stale.accept(test);
        // The last exchange is where the two may part.
        path = path.subList(0, Math.max(0, path.size() - 1));
      } else {
        noteSchema(test, covered, firstAt);
      }
      if (hasGoalsBeyond(covered)) {
        track(path, covered, firstAt);
      }
    } catch (UnfoldingStopped limit) {
      stopped = true;
      if (limit.heapIsFull()) {
        giveUpGraph();
      }
    } catch (OutOfMemoryError e) {
      giveUpGraph();
    }
    return new Candidate(
        test,
        firstAt.keySet().toIntArray(),
        firstAt.values().toIntArray(),
        objective.aim().costs().of(test));
  }

  private boolean hasGoalsBeyond(BitSet covered) {
    int goal = covered.nextClearBit(0);
    while (unreachable.get(goal)) {
      goal = covered.nextClearBit(goal + 1);
    }
    return goal < objective.goals().size();
  }

  private void noteSchema(TestCase test, BitSet covered, Int2IntMap firstAt) {
    int goal = objective.goalOfSchema(test.schema());
    if (goal != Goals.NONE && !covered.get(goal) && objective.aim().fitsItsSchema().test(test)) {
      covered.set(goal);
      firstAt.put(goal, test.steps().size());
    }
  }

  private void track(List<Move> path, BitSet covered, Int2IntMap firstAt) {
    Tracker tracker = start;
    int steps = 0;
    for (Move move : path) {
      steps += move.exchange().steps();
      int now = steps;
      tracker =
          tracker.after(
              move,
              covered,
              goal -> {
                if (!covered.get(goal)) {
                  covered.set(goal);
                  firstAt.put(goal, now);
                }
              });
    }
  }

  private Tracker tracker() {
    Tracker tracker = objective.trackerOfWhole(graph, true);
    return isStrict ? tracker.strict() : tracker;
  }

  private long size() {
    return graph.weight() + objective.allowance().spent();
  }

  private void renewIfLarge() {
    if (size() >= renewAt) {
      graph = graph.fresh();
      start = tracker();
      renewAt = size() + MAX_KEPT;
    }
  }
}
