package dev.pleat.explorer;

import dev.pleat.sampling.OperationWalk;
import dev.pleat.sampling.OperationWalk.SpelledWaypoint;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The starts of one family's purposes that have led somewhere new. */
final class Corpus {
  private static final int MOST_SHAPES = 20_000;
  private static final int MOST_STATES = 2_000_000;
  private static final int RIVALS = 4;
  private static final int TESTS_PER_SLOWING = 200;
  private static final int SHAPES_PER_SLOWING = 1_000;
  private static final int LONGEST_PAUSE = 31;

  /** A start, with the mark of each of its waypoints. */
  static final class Seed {
    List<SpelledWaypoint> waypoints;
    List<Trail.Mark> marks;
    private int picks;

    private Seed(List<SpelledWaypoint> waypoints, List<Trail.Mark> marks) {
      this.waypoints = waypoints;
      this.marks = marks;
    }
  }

  private final OperationWalk walk;
  private final List<Seed> ofBranches = new ArrayList<>();
  private final List<Seed> ofShapes = new ArrayList<>();
  private final Long2ObjectMap<Seed> byState = new Long2ObjectOpenHashMap<>();
  private final LongSet shapes = new LongOpenHashSet();
  private final LongSet states = new LongOpenHashSet();

  private long testsSinceNewShape;
  private int testsSinceReading;

  Corpus(OperationWalk walk) {
    this.walk = walk;
  }

  int states() {
    return states.size();
  }

  /**
   * Whether the next test is to read its states. That costs, so it gets rarer while none is new,
   * and as the seeds grow too many to be picked soon.
   */
  boolean wantsStates() {
    testsSinceNewShape++;
    long pause = testsSinceNewShape / TESTS_PER_SLOWING + shapes.size() / SHAPES_PER_SLOWING;
    boolean isDue = testsSinceReading >= Math.min(LONGEST_PAUSE, pause);
    testsSinceReading = isDue ? 0 : testsSinceReading + 1;
    return isDue;
  }

  /** Keeps what is new about the start of this length, and tells whether its state is. */
  boolean learn(List<SpelledWaypoint> waypoints, List<Trail.Mark> marks, int length) {
    Trail.Mark last = marks.get(length - 1);
    if (last.equals(Trail.Mark.UNREAD)) {
      return false;
    }
    boolean hasNewShape = shapes.size() < MOST_SHAPES && shapes.add(last.shape());
    testsSinceNewShape = hasNewShape ? 0 : testsSinceNewShape;
    Seed same = last.isWhole() ? byState.get(last.state()) : null;
    if (last.hasNewBranch() || hasNewShape || (same != null && isShorter(marks, length, same))) {
      Seed seed = shortened(waypoints.subList(0, length), marks.subList(0, length));
      if (same == null) {
        byState.put(last.state(), seed);
      } else if (seed.waypoints.size() < same.waypoints.size()) {
        same.waypoints = seed.waypoints;
        same.marks = seed.marks;
      }
      if (last.hasNewBranch() || hasNewShape) {
        (last.hasNewBranch() ? ofBranches : ofShapes).add(same == null ? seed : same);
      }
    }
    return states.size() < MOST_STATES && states.add(last.state());
  }

  /** Without each stretch that leads back to the state before it, if the family has that start. */
  private Seed shortened(List<SpelledWaypoint> waypoints, List<Trail.Mark> marks) {
    Seed seed = new Seed(new ArrayList<>(), new ArrayList<>());
    int state = walk.start();
    for (int i = 0; i < marks.size() && state >= 0; i = pastLoop(marks, i, marks.size())) {
      seed.waypoints.add(waypoints.get(i));
      seed.marks.add(marks.get(i));
      state = walk.after(state, waypoints.get(i));
    }
    return state >= 0 ? seed : new Seed(List.copyOf(waypoints), List.copyOf(marks));
  }

  /** Whether the start of this length, without its loops, is shorter than the seed. */
  private static boolean isShorter(List<Trail.Mark> marks, int length, Seed seed) {
    int at = 0;
    for (int kept = 1; kept < seed.waypoints.size() && at < length; kept++) {
      at = pastLoop(marks, at, length);
    }
    return at == length;
  }

  /** The place after the last visit, before the end, to the state at this place. */
  private static int pastLoop(List<Trail.Mark> marks, int at, int end) {
    Trail.Mark mark = marks.get(at);
    int last = mark.isWhole() ? end - 1 : at;
    while (marks.get(last).state() != mark.state()) {
      last--;
    }
    return last + 1;
  }

  /** Of a few seeds, the one that has cost least so far. New ones have cost nothing. */
  Optional<Seed> pick(RandomGenerator random) {
    List<Seed> seeds =
        ofShapes.isEmpty() || (!ofBranches.isEmpty() && random.nextBoolean())
            ? ofBranches
            : ofShapes;
    Seed best = null;
    for (int i = 0; i < RIVALS && !seeds.isEmpty(); i++) {
      Seed seed = seeds.get(random.nextInt(seeds.size()));
      best = best == null || seed.picks < best.picks ? seed : best;
    }
    if (best != null) {
      best.picks++;
    }
    return Optional.ofNullable(best);
  }
}
