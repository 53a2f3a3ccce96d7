package dev.pleat.planning;

import static java.util.stream.Collectors.toSet;

import dev.pleat.behaviour.Specification;
import dev.pleat.behaviour.Structure;
import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Limit;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.generator.Exchange;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Region;
import dev.pleat.planning.explore.Regions;
import dev.pleat.planning.goals.Criterion;
import dev.pleat.planning.goals.EffectGoals;
import dev.pleat.planning.goals.EventQuest;
import dev.pleat.planning.goals.ExchangeGoals;
import dev.pleat.planning.goals.FaultGoals;
import dev.pleat.planning.goals.Goals;
import dev.pleat.planning.goals.PairGoals;
import dev.pleat.planning.goals.Pairs;
import dev.pleat.planning.goals.TransitionGoals;
import dev.pleat.planning.mutants.Allowance;
import dev.pleat.planning.mutants.MutantGoals;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Explores a specification for the goals of one kind of coverage, and for a way to each. */
final class GoalSearch {
  /** How many nodes are explored. Goals that were asked for by name are worth a longer search. */
  private static final Limit NODES_FOR_FAULTS =
      new Limit(6_000, "states", "the exploration for faults", Limit.Past.CUT_SHORT);

  private static final Limit NODES_FOR_NAMED_GOALS =
      new Limit(20_000, "states", "the exploration for goals", Limit.Past.CUT_SHORT);

  private static final Limit MOST_MUTANTS =
      new Limit(300, "mutants", "a plan", Limit.Past.CUT_SHORT);

  private static final Limit MOST_MUTANTS_OF_REQUIREMENTS =
      new Limit(1_000, "mutants", "a plan for requirements", Limit.Past.CUT_SHORT);

  /** After a full heap, the search is cut down by this factor, up to the greatest. */
  private static final int SHRINKING = 8;

  private static final int MOST_SHRINKING = 512;

  private static final int CUT_FOR_OTHER_VALUES = 4;

  private static final Goals.Absence STOPPED =
      Goals.Absence.undecided("the heap filled, or one trace leads to too many states");
  private static final Goals.Absence INSEPARABLE =
      Goals.Absence.undecided(
          "the components are too large to follow together, and a test cannot be split among them");

  private static final Goals.Kind UNLISTED = new Goals.Kind("unlisted goal", 1);
  private static final Goals.Kind EVENT = new Goals.Kind("event", 1);
  private static final Goals.Kind PAIR = new Goals.Kind("pair", 1);

  private static final Goals.Kind SCHEMA = new Goals.Kind("schema", 1);

  private final ExchangeGraph graph;
  private final Aim aim;

  /** By how much the search is cut down to fit in the heap; mostly 1. */
  private final int shrinking;

  private final Goals goals = new Goals();
  private final Allowance allowance = new Allowance();
  private final List<Criterion> criteria = new ArrayList<>();
  private List<Region> regions = List.of();
  private @Nullable MutantGoals mutants;
  private int firstMutant = Integer.MAX_VALUE;
  private boolean splitsTests;
  private boolean complete;

  private GoalSearch(ExchangeGraph graph, Aim aim, int shrinking) {
    this.graph = graph;
    this.aim = aim;
    this.shrinking = shrinking;
  }

  /** If the heap fills, it starts again with a smaller search, and the rest is undecided. */
  static Objective run(ExchangeGraph graph, Aim aim, Consumer<String> progress) {
    for (int shrinking = 1; shrinking <= MOST_SHRINKING; shrinking *= SHRINKING) {
      try {
        return new GoalSearch(graph.fresh(), aim, shrinking).find(progress);
      } catch (UnfoldingStopped | OutOfMemoryError limit) {
        progress.accept("starting again with a smaller search");
      }
    }
    return new GoalSearch(graph.fresh(), aim, MOST_SHRINKING).giveUp();
  }

  private Objective find(Consumer<String> progress) {
    Structure structure = graph.specification().structure();
    switch (aim.coverage()) {
      case EVENTS -> findEvents(structure, progress);
      case TRANSITIONS -> findTransitions(structure, any -> true, 0, progress);
      case REQUIREMENTS -> findRequirements(structure, progress);
      case PAIRS -> findPairs(structure, progress);
      case FAULTS -> findFaults(structure, progress);
    }
    tryOtherValues(progress);
    return result();
  }

  /** Nothing is explored. Transitions are known all the same, and given tests may cover them. */
  private Objective giveUp() {
    regions = List.of(Region.unexplored(graph));
    if (aim.coverage() == Coverage.TRANSITIONS || aim.coverage() == Coverage.REQUIREMENTS) {
      TransitionGoals transitions =
          new TransitionGoals(graph.specification().structure(), this::isWanted);
      transitions.define(regions, goals, new BitSet());
      if (aim.coverage() == Coverage.REQUIREMENTS) {
        noteUnlistedChecks(goals.add(UNLISTED, "any mutant", STOPPED));
      }
      criteria.add(transitions);
    } else {
      criteria.add(Criterion.all(List.of()));
      goals.add(UNLISTED, "any", STOPPED);
    }
    return result();
  }

  private boolean isWanted(Structure.Transition transition) {
    return aim.coverage() != Coverage.REQUIREMENTS || !transition.requirements().isEmpty();
  }

  /** Adds the goals of the schemas that name a requirement. */
  private Objective result() {
    if (aim.coverage() == Coverage.REQUIREMENTS) {
      aim.traceability()
          .bySchema()
          .keySet()
          .forEach(name -> goals.add(SCHEMA, "schema " + name, new Goals.OfSchema(name)));
    }
    return new Objective(
        graph,
        aim,
        goals,
        new Objective.Found(regions, criteria, Optional.ofNullable(mutants), splitsTests, complete),
        allowance);
  }

  /** Repeats the search, cut down, for the transitions and mutants that have no test. */
  private void tryOtherValues(Consumer<String> progress) {
    List<Integer> doubted =
        IntStream.range(0, goals.size())
            .filter(goal -> aim.coverage() != Coverage.PAIRS && OtherValues.mayHelp(goals, goal))
            // A mutant that no search has settled would take another long one.
            .filter(
                goal ->
                    goal < firstMutant
                        || ((Goals.Absence) goals.evidence(goal)).ground() != Goals.Ground.NONE)
            .boxed()
            .toList();
    OpenValues.Wider wider = doubted.isEmpty() ? null : aim.values().widen().orElse(null);
    if (wider == null) {
      return;
    }
    progress.accept("trying other values");
    Set<List<Object>> names =
        doubted.stream().map(goal -> OtherValues.nameOf(goals, goal)).collect(toSet());
    Goals retried = new Goals();
    try {
      retried =
          new GoalSearch(
                  graph.of(wider.specification().get()), aim, shrinking * CUT_FOR_OTHER_VALUES)
              .retry(names, doubted.get(doubted.size() - 1) >= firstMutant);
    } catch (InvalidInputException | LimitException | UnfoldingStopped notWithThose) {
      // The specification need not make sense for values that nobody gave it.
    }
    new OtherValues(goals, wider).revise(doubted, retried);
  }

  private Goals retry(Set<List<Object>> names, boolean withMutants) {
    Structure structure = graph.specification().structure();
    if (aim.coverage() == Coverage.FAULTS) {
      exploreEverything(nodesForMutants(), Regions.Quest.EVERYTHING, words -> {});
    } else {
      findTransitions(
          structure,
          each -> names.contains(List.<Object>of(each.toString(), Optional.of(each.place()))),
          withMutants ? nodesForMutants() / shrinking : 0,
          words -> {});
    }
    if (withMutants) {
      tryMutants(
          wantedMutants(structure, 1).chosen().stream()
              .filter(
                  each ->
                      names.contains(
                          List.<Object>of(each.description(), Optional.of(each.place()))))
              .toList(),
          words -> {});
    }
    return goals;
  }

  private List<Region> explore(
      ExchangeGraph whole, int maxNodes, Regions.Quest quest, Consumer<String> progress) {
    return new Regions(quest, progress).explore(whole, maxNodes / shrinking);
  }

  private void findEvents(Structure structure, Consumer<String> progress) {
    EventQuest quest = new EventQuest(structure);
    regions = explore(graph, NODES_FOR_NAMED_GOALS.intValue(), quest, progress);
    complete = quest.isOver() || regions.stream().allMatch(Region::isWhole);
    for (Region region : regions) {
      criteria.add(
          new ExchangeGoals(goals, EVENT, Exchange::events)
              .definedIn(region, complete || region.isWhole()));
    }
    if (!complete) {
      goals.add(
          EVENT,
          "any other",
          Goals.Absence.undecided("the specification is too large to list its events"));
    }
  }

  /** The tagged transitions, and what checks them: their effects, and their mutants. */
  private void findRequirements(Structure structure, Consumer<String> progress) {
    Structure.Mutants some = wantedMutants(structure, shrinking);
    findTransitions(structure, this::isWanted, nodesForMutants() / shrinking, progress);
    tryMutants(some.chosen(), progress);
    addUntried(some).ifPresent(this::noteUnlistedChecks);
  }

  private void noteUnlistedChecks(int goal) {
    IntStream.range(0, graph.specification().structure().transitions().size())
        .forEach(transition -> goals.noteCheck(goal, transition));
  }

  private Structure.Mutants wantedMutants(Structure structure, int cut) {
    if (aim.coverage() == Coverage.FAULTS) {
      return structure.mutants(MOST_MUTANTS.intValue() / cut, any -> true);
    }
    List<Structure.Transition> transitions = structure.transitions();
    return structure.mutants(
        MOST_MUTANTS_OF_REQUIREMENTS.intValue() / cut,
        changed -> changed.stream().map(transitions::get).anyMatch(this::isWanted));
  }

  private int nodesForMutants() {
    return NODES_FOR_FAULTS.intValue() / graph.specification().cost();
  }

  /** A mutant is followed component by component, so a test has to be split among them. */
  private void tryMutants(List<Structure.Mutant> chosen, Consumer<String> progress) {
    firstMutant = goals.size();
    if (chosen.isEmpty()) {
      return;
    }
    if (regions.size() > 1 && !Regions.canSplitTests(graph, regions)) {
      chosen.forEach(mutant -> MutantGoals.add(mutant, INSEPARABLE, goals));
    } else {
      splitsTests = regions.size() > 1;
      mutants = new MutantGoals(chosen, regions, goals, allowance, progress);
    }
  }

  /** The goal that stands for the mutants beyond the limit, if there are any. */
  private OptionalInt addUntried(Structure.Mutants some) {
    return some.all() == some.chosen().size()
        ? OptionalInt.empty()
        : OptionalInt.of(
            goals.add(
                UNLISTED,
                Figures.counted(some.all() - some.chosen().size(), "further mutant"),
                Goals.Absence.undecided(
                    "only an even spread of " + some.chosen().size() + " is tried")));
  }

  private void findTransitions(
      Structure structure,
      Predicate<Structure.Transition> wanted,
      int leastNodes,
      Consumer<String> progress) {
    TransitionGoals transitions = new TransitionGoals(structure, wanted);
    regions =
        explore(
            graph, NODES_FOR_NAMED_GOALS.intValue(), transitions.toAtLeast(leastNodes), progress);
    transitions.define(regions, goals, neverFired(transitions, structure, progress));
    Criterion criterion =
        aim.coverage() == Coverage.REQUIREMENTS ? new EffectGoals(transitions, goals) : transitions;
    regions.forEach(region -> criteria.add(criterion));
    complete = true;
  }

  /**
   * The transitions that the search proves never to fire. A component is explored again for a
   * tester that does not wait, since beside the others it may get an input while its output is due.
   */
  private BitSet neverFired(TransitionGoals found, Structure structure, Consumer<String> progress) {
    if (found.isOver() || !regions.stream().allMatch(Region::isWhole)) {
      return new BitSet();
    }
    Optional<Specification> eager = graph.specification().eager();
    if (regions.size() == 1 || eager.isEmpty()) {
      return found.unfired();
    }
    TransitionGoals eagerly = new TransitionGoals(structure, any -> true);
    return explore(graph.of(eager.get()), NODES_FOR_NAMED_GOALS.intValue(), eagerly, progress)
            .stream()
            .allMatch(Region::isWhole)
        ? eagerly.unfired()
        : new BitSet();
  }

  /** Exact pairs where all are known and not too many; else pairs of calls, or of operations. */
  private void findPairs(Structure structure, Consumer<String> progress) {
    TransitionGoals transitions = new TransitionGoals(structure, any -> true);
    exploreEverything(NODES_FOR_NAMED_GOALS.intValue(), transitions.beside(), progress);
    for (Region region : regions) {
      List<List<Move>> pairs =
          Pairs.in(region, region.isWhole() ? Exchange::toString : Exchange::call);
      boolean few = Pairs.areFew(pairs, region);
      BiFunction<Exchange, Exchange, String> name =
          region.isWhole() ? Pairs::exactly : Pairs::byCalls;
      criteria.add(
          new PairGoals(goals, PAIR, few ? name : Pairs::byOperation).definedIn(region, pairs));
      complete &= few;
    }
    if (regions.stream()
        .anyMatch(region -> region.wasStopped() || (shrinking > 1 && !region.isWhole()))) {
      goals.add(PAIR, "any other", STOPPED);
    } else if (!regions.stream().allMatch(Region::isWhole)) {
      transitions
          .unseen()
          .forEach(
              (arrow, absence) ->
                  goals.add(PAIR, "any with " + arrow, Optional.of(arrow.place()), absence));
    }
  }

  private void findFaults(Structure structure, Consumer<String> progress) {
    exploreEverything(nodesForMutants(), Regions.Quest.EVERYTHING, progress);
    progress.accept("finding wrong states");
    regions.forEach(region -> criteria.add(FaultGoals.definedIn(region, goals)));
    Structure.Mutants some = wantedMutants(structure, shrinking);
    tryMutants(some.chosen(), progress);
    addUntried(some);
    if (shrinking > 1) {
      complete = false;
      goals.add(UNLISTED, "any", STOPPED);
    }
  }

  private void exploreEverything(int maxNodes, Regions.Quest quest, Consumer<String> progress) {
    regions = explore(graph, maxNodes, quest, progress);
    splitsTests = regions.size() > 1;
    complete = !splitsTests && regions.get(0).isWhole();
  }
}
