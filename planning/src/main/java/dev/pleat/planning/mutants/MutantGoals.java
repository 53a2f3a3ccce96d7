package dev.pleat.planning.mutants;

import dev.pleat.behaviour.Structure;
import dev.pleat.diagnostic.Limit;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Region;
import dev.pleat.planning.goals.Goals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Small changes to the specification's text, each a goal that a counterexample to refinement
 * covers.
 */
public final class MutantGoals {
  private static final Goals.Kind NEAR = new Goals.Kind("mutant", 1);
  private static final Goals.Kind DEEP = new Goals.Kind("deep mutant", 5);

  /** A mutant is deep if it is caught beyond this many of the nodes nearest the start. */
  private static final int NEAR_NODES = 30;

  /** Most mutants are caught at a glance. The others share a fixed number of moves. */
  private static final Limit SHARED_MOVES =
      new Limit(40_000, "exchanges", "the search for mutants", Limit.Past.CUT_SHORT);

  private static final int MOST_MOVES = 8_000;
  private static final int TESTS_BORROWED = 8;

  /** A mutant that some test catches, with its run beside each region. */
  private record Target(
      int goal, Structure.Mutant mutant, Goals.Witness witness, List<MutantRun> runs) {}

  private final List<Region> regions;
  private final Allowance allowance;
  private final Goals goals;
  private final List<Target> targets = new ArrayList<>();

  /** The regions are those of the components, in their order, or else one of the whole. */
  public MutantGoals(
      List<Structure.Mutant> mutants,
      List<Region> regions,
      Goals goals,
      Allowance allowance,
      Consumer<String> progress) {
    this.regions = regions;
    this.allowance = allowance;
    this.goals = goals;

    List<List<MutantRun>> runs = new ArrayList<>();
    List<Trial> trials = new ArrayList<>();
    List<Approaches> approaches = regions.stream().map(Approaches::new).toList();
    for (Structure.Mutant mutant : mutants) {
      progress.accept("trying mutant " + (trials.size() + 1) + " of " + mutants.size());
      Counterparts loaded = new Counterparts(mutant, regions.size());
      List<MutantRun> own =
          IntStream.range(0, regions.size())
              .mapToObj(i -> run(loaded, i, regions.get(i).graph()))
              .toList();
      Trial trial =
          new Trial(
              mutant,
              IntStream.range(0, regions.size())
                  .mapToObj(i -> new Trial.Arena(regions.get(i), approaches.get(i), own.get(i)))
                  .toList(),
              allowance);
      trial.glance();
      runs.add(own);
      trials.add(trial);
    }
    searchFurther(trials.stream().filter(Trial::isOpen).toList(), progress);
    borrowTests(trials, progress);
    for (int i = 0; i < trials.size(); i++) {
      if (!trials.get(i).isBroken()) {
        define(mutants.get(i), trials.get(i).evidence(), runs.get(i));
      }
    }
  }

  private void searchFurther(List<Trial> open, Consumer<String> progress) {
    int moves = SHARED_MOVES.intValue() / regions.get(0).graph().specification().cost();
    long end = allowance.spent() + moves;
    for (int i = 0; i < open.size(); i++) {
      progress.accept("searching for deep mutant " + (i + 1) + " of " + open.size());
      long share = Math.max(end - allowance.spent(), 0) / (open.size() - i);
      open.get(i).search((int) Math.min(MOST_MOVES, Math.max(share, moves / open.size())));
    }
  }

  private void borrowTests(List<Trial> trials, Consumer<String> progress) {
    List<Trial> open = trials.stream().filter(Trial::isOpen).toList();
    List<Goals.Witness> longest =
        trials.stream()
            .flatMap(trial -> trial.witness().stream())
            .distinct()
            .sorted(Comparator.comparingInt(witness -> -witness.moves().size()))
            .limit(TESTS_BORROWED)
            .toList();
    int moves = SHARED_MOVES.intValue() / 2 / regions.get(0).graph().specification().cost();
    for (int i = 0; i < open.size(); i++) {
      progress.accept("trying long tests on mutant " + (i + 1) + " of " + open.size());
      open.get(i).borrow(longest, Math.min(MOST_MOVES, moves / open.size()));
    }
  }

  private void define(Structure.Mutant mutant, Goals.Evidence evidence, List<MutantRun> runs) {
    int goal = add(mutant, evidence, goals);
    if (evidence instanceof Goals.Witness witness) {
      targets.add(new Target(goal, mutant, witness, runs));
    }
  }

  /** Makes a mutant a goal, which checks the transitions that it changes. */
  public static int add(Structure.Mutant mutant, Goals.Evidence evidence, Goals goals) {
    Goals.Kind kind = evidence instanceof Goals.Witness witness && isDeep(witness) ? DEEP : NEAR;
    int goal = goals.add(kind, mutant.description(), Optional.of(mutant.place()), evidence);
    mutant.transitions().forEach(transition -> goals.noteCheck(goal, transition));
    return goal;
  }

  private static boolean isDeep(Goals.Witness witness) {
    Move last = witness.moves().get(witness.moves().size() - 1);
    return witness.region().rank(last.source()) >= NEAR_NODES;
  }

  private MutantRun run(Counterparts mutant, int region, ExchangeGraph graph) {
    return new MutantRun(graph, () -> mutant.of(region), allowance);
  }

  /** Whether the goal is a mutant that some test catches. */
  public boolean has(int goal) {
    return targets.stream().anyMatch(target -> target.goal() == goal);
  }

  /**
   * Frees what the mutants have unfolded beside the regions. Their moves there are then unknown.
   */
  public void dropRuns() {
    targets.forEach(target -> target.runs().forEach(MutantRun::stop));
  }

  /** The mutants at the start of a region's own graph, or of a fresh one like it. */
  public Survivors start(int region, ExchangeGraph graph) {
    Region own = regions.get(region);
    List<Survivors.Quarry> quarries = new ArrayList<>();
    for (Target target : targets) {
      quarries.add(
          new Survivors.Quarry(
              target.goal(),
              graph.equals(own.graph())
                  ? target.runs().get(region)
                  : run(new Counterparts(target.mutant(), regions.size()), region, graph),
              graph.equals(target.witness().region().graph())
                  ? target.witness().moves()
                  : List.of()));
    }
    return new Survivors(graph, quarries, goals::needsChance, new int[quarries.size()]);
  }
}
