package dev.pleat.explorer;

import dev.pleat.model.Waypoint;
import dev.pleat.sampling.OperationWalk;
import dev.pleat.sampling.OperationWalk.Option;
import dev.pleat.sampling.OperationWalk.SpelledWaypoint;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Makes the next purpose of one family: a fresh one, or a seed that is changed and extended. Each
 * waypoint follows the automaton, so every candidate is of the family.
 */
final class Breeder {
  private static final double FRESH = 0.25;
  private static final double MEMORY = 0.15;
  private static final double CHANGED = 0.5;
  private static final int LONGEST_EXTENSION = 40;
  private static final int DRAWS_AROUND_DEAD_ENDS = 8;

  /** How likely a step is to repeat an operation of its test. Deep faults need few, and often. */
  private static final double[] FOCUS = {0, 0, 0.4, 0.75};

  /** What becomes of one waypoint of a seed. */
  private enum Change {
    DROPPED,
    OTHER_ARGUMENTS,
    STEP_PUT_BEFORE
  }

  private static final List<Change> CHANGES = List.of(Change.values());

  /** A purpose in the making. */
  final class Candidate {
    private final List<SpelledWaypoint> waypoints = new ArrayList<>(LONGEST_EXTENSION);
    private final LongList hashes = LongArrayList.of(1);
    private List<Trail.Mark> marks = List.of();
    private int state = walk.start();
    private boolean isFresh;

    List<SpelledWaypoint> waypoints() {
      return waypoints;
    }

    List<Waypoint> purpose() {
      List<Waypoint> purpose = new ArrayList<>(waypoints.size());
      waypoints.forEach(each -> purpose.add(each.waypoint()));
      return purpose;
    }

    /** The marks of its first waypoints, as far as those are the ones of its seed. */
    List<Trail.Mark> marks() {
      return marks;
    }

    /** The hash of its first so many waypoints. */
    long hash(int length) {
      return hashes.getLong(length);
    }

    private boolean add(SpelledWaypoint spelled) {
      int next = walk.after(state, spelled);
      long hash = spelled.after(hash(waypoints.size()));
      if (next < 0 || dead.contains(hash)) {
        return false;
      }
      state = next;
      waypoints.add(spelled);
      hashes.add(hash);
      return true;
    }
  }

  private final OperationWalk walk;
  private final Corpus corpus;
  private final Rewards rewards;
  private final RandomGenerator random;
  private final LongSet dead = new LongOpenHashSet();
  private final LongSet tried = new LongOpenHashSet();

  /** The share of recent fresh purposes that have reached a new branch. */
  private double luckOfFresh = 1;

  Breeder(OperationWalk walk, Corpus corpus, Rewards rewards, RandomGenerator random) {
    this.walk = walk;
    this.corpus = corpus;
    this.rewards = rewards;
    this.random = random;
  }

  /** No later candidate starts with the first so many waypoints of this one. */
  void bury(Candidate candidate, int length) {
    dead.add(candidate.hash(length));
  }

  /** Hears whether its test has reached a new branch. */
  void hear(Candidate candidate, boolean isPioneer) {
    if (candidate.isFresh) {
      luckOfFresh += MEMORY * ((isPioneer ? 1 : 0) - luckOfFresh);
    }
  }

  /** Empty if this try has met a dead end, or a purpose that was tried before. */
  Optional<Candidate> next(long room) {
    Candidate candidate = new Candidate();
    // While chance alone finds branches, long fresh purposes find the most.
    boolean isLucky = random.nextDouble() < luckOfFresh;
    double focus = isLucky ? 0 : FOCUS[random.nextInt(FOCUS.length)];
    candidate.isFresh = isLucky || random.nextDouble() < FRESH;
    if (!candidate.isFresh) {
      corpus.pick(random).ifPresent(seed -> inherit(seed, candidate));
    }
    // The start has to be sent again, which only a long extension repays.
    int most = Math.min(walk.longest(candidate.state), LONGEST_EXTENSION);
    long length =
        Math.min(
            room,
            candidate.waypoints.size()
                + (long)
                    (isLucky
                        ? most
                        : Math.max(random.nextInt(most + 1), random.nextInt(most + 1))));
    while (!walk.accepts(candidate.state)
        || (candidate.waypoints.size() < length && walk.longest(candidate.state) > 0)) {
      if (!extend(candidate, focus)) {
        break;
      }
    }
    return walk.accepts(candidate.state) && tried.add(candidate.hash(candidate.waypoints.size()))
        ? Optional.of(candidate)
        : Optional.empty();
  }

  private void inherit(Corpus.Seed seed, Candidate candidate) {
    List<SpelledWaypoint> waypoints = seed.waypoints;
    int kept = random.nextDouble() < CHANGED ? random.nextInt(waypoints.size()) : waypoints.size();
    int same = 0;
    while (same < kept && candidate.add(waypoints.get(same))) {
      same++;
    }
    candidate.marks = seed.marks.subList(0, same);
    if (same == kept && kept < waypoints.size()) {
      change(waypoints.subList(kept, waypoints.size()), candidate);
    }
  }

  /** Changes the first of the remaining waypoints, and adds those of the others that still fit. */
  private void change(List<SpelledWaypoint> rest, Candidate candidate) {
    Change change = CHANGES.get(random.nextInt(CHANGES.size()));
    if (change == Change.OTHER_ARGUMENTS) {
      like(rest.get(0), candidate).map(this::complete).ifPresent(candidate::add);
    } else if (change == Change.STEP_PUT_BEFORE && walk.longest(candidate.state) > 0) {
      extend(candidate, 0);
    }
    rest.subList(change == Change.STEP_PUT_BEFORE ? 0 : 1, rest.size()).forEach(candidate::add);
  }

  private boolean extend(Candidate candidate, double focus) {
    List<SpelledWaypoint> earlier = candidate.waypoints;
    for (int i = 0; i < DRAWS_AROUND_DEAD_ENDS; i++) {
      Optional<Option> repeated =
          !earlier.isEmpty() && random.nextDouble() < focus
              ? like(earlier.get(random.nextInt(earlier.size())), candidate)
              : Optional.empty();
      if (candidate.add(
          complete(
              repeated.orElseGet(
                  () ->
                      OperationWalk.draw(
                          walk.options(candidate.state), rewards::weight, random))))) {
        return true;
      }
    }
    return false;
  }

  private Optional<Option> like(SpelledWaypoint spelled, Candidate candidate) {
    for (Option option : walk.options(candidate.state)) {
      if (option.operation() == spelled.operation()) {
        return Optional.of(option).filter(rewards::isWorthRepeating);
      }
    }
    return Optional.empty();
  }

  private SpelledWaypoint complete(Option option) {
    return rewards.rarer(walk.complete(option, random), walk.complete(option, random));
  }
}
