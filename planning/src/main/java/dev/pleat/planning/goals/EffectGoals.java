package dev.pleat.planning.goals;

import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Rival;
import it.unimi.dsi.fastutil.ints.Int2IntArrayMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * For some transitions, that later steps show the change of state. A test that ends with a
 * transition has seen its answer, and would pass on a system that did nothing else.
 */
public final class EffectGoals implements Criterion {
  private static final Goals.Kind KIND = new Goals.Kind("effect", 0.5);
  private static final int MOVES_SEARCHED = 600;

  private final Criterion transitions;
  private final Int2IntMap byTransition = new Int2IntOpenHashMap();

  /** The goals so far are those of the transitions. */
  public EffectGoals(TransitionGoals transitions, Goals goals) {
    this.transitions = transitions;
    for (int transition : IntStream.range(0, goals.size()).toArray()) {
      if (goals.isReachable(transition) && !goals.needsChance(transition)) {
        evidence(transitions.changesBy(transition))
            .ifPresent(evidence -> define(transition, evidence, goals));
      }
    }
  }

  private void define(int transition, Goals.Evidence evidence, Goals goals) {
    String text = "the change of state by " + goals.text(transition);
    int goal = goals.add(KIND, text, goals.place(transition), evidence);
    goals.noteCheck(goal, transition);
    if (evidence instanceof Goals.Witness) {
      byTransition.put(transition, goal);
    }
  }

  /** Empty if it is proved that no answer shows any of these changes. */
  private static Optional<Goals.Evidence> evidence(List<Goals.Witness> changes) {
    // A full list may lack the change that shows.
    boolean isProved = changes.size() < TransitionGoals.CHANGES_KEPT;
    for (Goals.Witness change : changes) {
      Move move = change.moves().get(0);
      Rival.Search search =
          Rival.self(change.region().graph()).search(move.target(), move.source(), MOVES_SEARCHED);
      if (!search.counterexample().isEmpty()) {
        return Optional.of(
            new Goals.Witness(
                change.region(),
                Stream.concat(Stream.of(move), search.counterexample().stream()).toList()));
      }
      isProved &= search.exhausted();
    }
    return isProved
        ? Optional.empty()
        : Optional.of(Goals.Absence.undecided("the search found no answer that shows it"));
  }

  @Override
  public Tracker start(ExchangeGraph graph) {
    return new Pending(Rival.self(graph), transitions.start(graph), Int2IntMaps.EMPTY_MAP);
  }

  /** It reports the transitions too. */
  private final class Pending implements Tracker {
    private final Rival self;
    private final Tracker taken;

    /** For each goal that is set up, where the system would be without the effect. */
    private final Int2IntMap wrongNodes;

    Pending(Rival self, Tracker taken, Int2IntMap wrongNodes) {
      this.self = self;
      this.taken = taken;
      this.wrongNodes = wrongNodes;
    }

    @Override
    public Tracker after(Move move, BitSet done, IntConsumer covered) {
      Int2IntMap next = new Int2IntArrayMap();
      for (Int2IntMap.Entry pending : wrongNodes.int2IntEntrySet()) {
        int node =
            done.get(pending.getIntKey()) ? Rival.LOST : self.after(pending.getIntValue(), move);
        if (node == Rival.CAUGHT) {
          covered.accept(pending.getIntKey());
        } else if (node >= 0 && node != move.target()) {
          next.put(pending.getIntKey(), node);
        }
      }
      Tracker further =
          taken.after(
              move,
              done,
              transition -> {
                covered.accept(transition);
                if (byTransition.containsKey(transition) && move.source() != move.target()) {
                  next.putIfAbsent(byTransition.get(transition), move.source());
                }
              });
      return new Pending(self, further, next);
    }

    @Override
    public Tracker strict() {
      return new Pending(self, taken.strict(), wrongNodes);
    }
  }
}
