package dev.pleat.planning.walk;

import dev.pleat.behaviour.Behaviour;
import dev.pleat.generator.Move;
import dev.pleat.planning.cost.Costs;
import dev.pleat.planning.goals.Goals;
import dev.pleat.planning.goals.Tracker;
import dev.pleat.planning.walk.Options.Option;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Finds the options from some point that cover the most for their steps. It looks far as long as
 * that unfolds little, and keeps close once it has unfolded its share of new nodes.
 */
public final class Lookahead {
  private static final int DEPTH = 4;
  private static final int WIDTH = 16;
  private static final int CLOSE_DEPTH = 3;
  private static final int CLOSE_WIDTH = 2;
  private static final int CLOSE_PLACES = 30;

  /** Where there are many options, the beam narrows to rate about so many at each depth. */
  private static final int RATED_PER_DEPTH = 400;

  /** What is left of the budget, and of the steps that one test may have. */
  record Room(long cost, long steps) {
    boolean holds(Branch branch) {
      return branch.cost() <= cost && branch.steps() <= steps;
    }
  }

  private record Rated(Branch branch, double rate) {}

  /**
   * How far a family has come would multiply the places, so it only counts whether it has ended.
   */
  private record Place(boolean familyEnds, int node, int exchange) {}

  private final Options options;
  private final Goals goals;
  private final Costs costs;
  private final BitSet done;
  private final BooleanSupplier mayUnfold;

  /** The goals in {@code done} count for nothing, and a walk adds those that it covers. */
  public Lookahead(
      Options options, Goals goals, Costs costs, BitSet done, BooleanSupplier mayUnfold) {
    this.costs = costs;
    this.options = options;
    this.goals = goals;
    this.done = done;
    this.mayUnfold = mayUnfold;
  }

  Goals goals() {
    return goals;
  }

  Costs costs() {
    return costs;
  }

  BitSet done() {
    return done;
  }

  Branch start(Tracker fresh) {
    return Branch.root(options.start(), Behaviour.START, fresh, costs.perTest());
  }

  Branch extend(Branch root, List<Move> moves) {
    return extend(root, new Option(moves, null, 0));
  }

  private Branch extend(Branch branch, Option option) {
    IntArrayList added = new IntArrayList();
    Tracker tracker = branch.tracker();
    int steps = branch.steps();
    long cost = branch.cost();
    for (Move move : option.moves()) {
      steps += move.exchange().steps();
      cost += costs.of(move);
      tracker =
          tracker.after(
              move,
              done,
              goal -> {
                if (!done.get(goal) && !branch.covered().contains(goal) && !added.contains(goal)) {
                  added.add(goal);
                }
              });
    }
    double gain = branch.gain();
    for (int i = 0; i < added.size(); i++) {
      gain += goals.weight(added.getInt(i));
    }
    // Most options add nothing, and then the list is shared.
    IntArrayList covered = branch.covered();
    if (!added.isEmpty()) {
      added.addAll(0, covered);
      covered = added;
    }
    return new Branch(
        branch,
        option,
        option.state(),
        option.last().target(),
        tracker,
        covered,
        gain,
        steps,
        cost,
        branch.rootPromise());
  }

  /**
   * The best of a beam of short branches, if any covers something within the steps that are left.
   */
  Optional<Branch> best(Branch root, Room room) {
    boolean far = mayUnfold.getAsBoolean();
    Rated best = null;
    List<Branch> beam = List.of(root);
    for (int depth = 0; depth < (far ? DEPTH : CLOSE_DEPTH) && !beam.isEmpty(); depth++) {
      List<Rated> deeper = new ArrayList<>();
      for (Branch branch : beam) {
        for (Option option : options.at(branch.state(), branch.node())) {
          Branch longer = extend(branch, option);
          if (room.holds(longer)) {
            Rated rated = new Rated(longer, longer.rate());
            deeper.add(rated);
            if (longer.gain() > branch.gain() && (best == null || rated.rate() > best.rate())) {
              best = rated;
            }
          }
        }
      }
      int affordable = Math.max(1, RATED_PER_DEPTH * beam.size() / Math.max(1, deeper.size()));
      beam =
          deeper.stream()
              .sorted(Comparator.comparingDouble(Rated::rate).reversed())
              .limit(Math.min(affordable, far ? WIDTH : CLOSE_WIDTH))
              .map(Rated::branch)
              .toList();
    }
    return Optional.ofNullable(best).map(Rated::branch);
  }

  /** The nearest branch that covers anything, among those through so many places. */
  Optional<Branch> nearest(Branch root, Room room, int maxPlaces) {
    List<Branch> queue = new ArrayList<>(List.of(root));
    Set<Place> seen = new HashSet<>();
    for (int i = 0;
        i < Math.min(queue.size(), mayUnfold.getAsBoolean() ? maxPlaces : CLOSE_PLACES);
        i++) {
      Branch branch = queue.get(i);
      for (Option option : options.at(branch.state(), branch.node())) {
        Branch longer = extend(branch, option);
        if (room.holds(longer)) {
          if (longer.gain() > 0) {
            return Optional.of(longer);
          }
          if (seen.add(
              new Place(
                  options.endsAt(longer.state()), longer.node(), option.last().exchange().id()))) {
            queue.add(longer);
          }
        }
      }
    }
    return Optional.empty();
  }
}
