package dev.pleat.planning.goals;

import dev.pleat.behaviour.Structure;
import dev.pleat.behaviour.Structure.Firings;
import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.Limit;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Region;
import dev.pleat.planning.explore.Regions;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The arrows of a diagram, or the prefixes of a script. They are known before anything is explored,
 * so the search ends once each has fired. It serves the whole and every component.
 */
public final class TransitionGoals implements Regions.Quest, Criterion {
  private static final Goals.Kind KIND = new Goals.Kind("transition", 1);

  private static final Limit SEARCH_FOR_SURE_WAYS =
      new Limit(
          20_000, "exchanges", "the search for a sure way to a transition", Limit.Past.CUT_SHORT);

  static final int CHANGES_KEPT = 8;

  private final List<Structure.Transition> transitions;

  /** For each transition, the nearest moves that surely take it and change the state. */
  private final Map<Integer, List<Goals.Witness>> changes = new HashMap<>();

  private final BitSet wanted = new BitSet();
  private final BitSet unfired = new BitSet();
  private final BitSet unsure = new BitSet();
  private final BitSet unused;
  private final Map<ExchangeGraph, FiredTransitions> explored = new HashMap<>();

  /**
   * For each transition that no test surely takes, after how many hidden choices the nearest way
   * may take it. A test with more gets no credit, or one guess would stand for a whole machine.
   */
  private final Int2IntMap guessesAllowed = new Int2IntOpenHashMap();

  private long exchanges;

  /** Only the wanted transitions are looked for. The others are goals that count as unreachable. */
  public TransitionGoals(Structure structure, Predicate<Structure.Transition> isWanted) {
    transitions = structure.transitions();
    IntStream.range(0, transitions.size())
        .filter(i -> isWanted.test(transitions.get(i)))
        .forEach(wanted::set);
    unused = structure.unusedTransitions();
    guessesAllowed.defaultReturnValue(-1);
    restart();
  }

  @Override
  public void restart() {
    explored.clear();
    unfired.or(wanted);
    unfired.andNot(unused);
    unsure.or(unfired);
  }

  @Override
  public Consumer<Move> listener(ExchangeGraph graph) {
    FiredTransitions fired = explored.computeIfAbsent(graph, FiredTransitions::new);
    return move -> {
      exchanges++;
      Firings.Successor step = fired.of(move);
      unfired.andNot(step.possible());
      unsure.andNot(step.sure());
    };
  }

  @Override
  public boolean isOver() {
    return unsure.isEmpty() || (unfired.isEmpty() && exchanges > SEARCH_FOR_SURE_WAYS.intValue());
  }

  @Override
  public boolean isWorthGoingFar() {
    return true;
  }

  @Override
  public boolean splitsTests() {
    return false;
  }

  /** Those that are in use, and surely have not fired so far. */
  public BitSet unfired() {
    return explored.values().stream().allMatch(FiredTransitions::seesAll)
        ? (BitSet) unfired.clone()
        : new BitSet();
  }

  /** Makes the transitions the first goals, so that each has its index as its number. */
  public void define(List<Region> regions, Goals goals, BitSet neverFired) {
    Map<Integer, Goals.Witness> sure = new HashMap<>();
    Map<Integer, Goals.Witness> possible = new HashMap<>();
    for (Region region : regions) {
      FiredTransitions fired = explored.computeIfAbsent(region.graph(), FiredTransitions::new);
      fired.forgetArrivals();
      for (Move move : region.moves()) {
        Firings.Successor step = fired.of(move);
        if (move.source() != move.target()) {
          step.sure().stream().forEach(i -> noteChange(i, region, move));
        }
        step.sure().stream()
            .forEach(
                i -> sure.computeIfAbsent(i, first -> new Goals.Witness(region, List.of(move))));
        step.possible().stream()
            .forEach(
                i ->
                    possible.computeIfAbsent(i, first -> new Goals.Witness(region, List.of(move))));
      }
    }
    for (int i = 0; i < transitions.size(); i++) {
      Goals.Witness witness = wanted.get(i) ? sure.getOrDefault(i, possible.get(i)) : null;
      Structure.Transition transition = transitions.get(i);
      goals.add(
          KIND,
          transition.toString(),
          Optional.of(transition.place()),
          witness != null ? witness : absence(i, neverFired));
      if (witness != null && !sure.containsKey(i)) {
        goals.leaveToChance(i);
        guessesAllowed.put(i, guessesBefore(witness));
      }
    }
  }

  private void noteChange(int transition, Region region, Move move) {
    List<Goals.Witness> known = changes.computeIfAbsent(transition, unused -> new ArrayList<>());
    if (known.size() < CHANGES_KEPT) {
      known.add(new Goals.Witness(region, List.of(move)));
    }
  }

  /** Once the goals are defined, some moves by which the transition changes the state. */
  List<Goals.Witness> changesBy(int transition) {
    return changes.getOrDefault(transition, List.of());
  }

  private int guessesBefore(Goals.Witness witness) {
    Region region = witness.region();
    return (int)
        explored
            .computeIfAbsent(region.graph(), FiredTransitions::new)
            .along(region.pathTo(witness.moves().get(0).source()))
            .stream()
            .filter(TransitionGoals::isGuess)
            .count();
  }

  private static boolean isGuess(Firings.Successor step) {
    return step.possible().stream().anyMatch(transition -> !step.sure().get(transition));
  }

  private Goals.Absence absence(int transition, BitSet neverFired) {
    if (unused.get(transition) || !wanted.get(transition)) {
      return new Goals.Absence(
          Goals.Ground.TEXT,
          "nothing in the specification leads to it",
          "draw a way to it, or delete it");
    }
    return neverFired.get(transition)
        ? new Goals.Absence(
            Goals.Ground.SEARCH,
            "it fires in no state that a tester can reach",
            "check its guard, or delete it")
        : notSeen();
  }

  private Goals.Absence notSeen() {
    return new Goals.Absence(
        Goals.Ground.NONE,
        "it was not seen to fire in the "
            + Figures.counted(exchanges, "exchange")
            + " that were explored",
        "write a schema that leads to it");
  }

  /** A search of everything, during which this notes what fires. */
  public Regions.Quest beside() {
    return new Regions.Quest() {
      @Override
      public Consumer<Move> listener(ExchangeGraph graph) {
        return TransitionGoals.this.listener(graph);
      }

      @Override
      public void restart() {
        TransitionGoals.this.restart();
      }

      @Override
      public boolean isWorthGoingFar() {
        return !unfired.isEmpty();
      }
    };
  }

  /** This search, which goes on to so many nodes even if every transition has fired. */
  public Regions.Quest toAtLeast(int nodes) {
    return new Regions.Quest() {
      private int expanded;

      @Override
      public Consumer<Move> listener(ExchangeGraph graph) {
        IntSet sources = new IntOpenHashSet();
        return TransitionGoals.this
            .listener(graph)
            .andThen(move -> expanded += sources.add(move.source()) ? 1 : 0);
      }

      @Override
      public boolean isOver() {
        return expanded >= nodes && TransitionGoals.this.isOver();
      }

      @Override
      public void restart() {
        expanded = 0;
        TransitionGoals.this.restart();
      }

      @Override
      public boolean isWorthGoingFar() {
        return !TransitionGoals.this.isOver();
      }

      @Override
      public boolean splitsTests() {
        return false;
      }
    };
  }

  /** The transitions that have not fired. */
  public Map<Structure.Transition, Goals.Absence> unseen() {
    Map<Structure.Transition, Goals.Absence> unseen = new LinkedHashMap<>();
    unfired().stream().forEach(index -> unseen.put(transitions.get(index), notSeen()));
    return unseen;
  }

  @Override
  public Tracker start(ExchangeGraph graph) {
    FiredTransitions known = explored.get(graph);
    return new At(known != null ? known : new FiredTransitions(graph), Firings.START, 0);
  }

  /** Its goals are the transitions, by their indices. */
  private final class At implements Tracker {
    private static final int TOO_MANY = Integer.MAX_VALUE / 2;

    private final FiredTransitions fired;
    private final int position;
    private final int guesses;

    At(FiredTransitions fired, int position, int guesses) {
      this.fired = fired;
      this.position = position;
      this.guesses = guesses;
    }

    @Override
    public Tracker after(Move move, BitSet done, IntConsumer covered) {
      Firings.Successor step = fired.after(position, move.exchange());
      step.sure().stream().filter(wanted::get).forEach(covered);
      if (guessesAllowed.isEmpty()) {
        return new At(fired, step.position(), guesses);
      }
      step.possible().stream()
          .filter(transition -> guesses <= guessesAllowed.get(transition))
          .forEach(covered);
      return new At(fired, step.position(), isGuess(step) ? guesses + 1 : guesses);
    }

    @Override
    public Tracker strict() {
      return new At(fired, position, TOO_MANY);
    }
  }
}
