package dev.pleat.planning.mutants;

import dev.pleat.behaviour.Specification;
import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Keys;
import dev.pleat.planning.explore.Rival;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One mutant beside one graph. It is loaded when first needed, and remembers its moves. */
final class MutantRun implements Rival {
  /** A change easily makes hidden steps endless, and such a mutant is given up early. */
  private static final int MAX_STATES = 10_000;

  private static final int UNTRIED = Integer.MIN_VALUE;

  private final ExchangeGraph graph;
  private final Supplier<Specification> mutant;
  private final Allowance allowance;
  private final Long2IntMap known = new Long2IntOpenHashMap();
  private @Nullable Rival rival;
  private boolean broken;
  private boolean stopped;

  MutantRun(ExchangeGraph graph, Supplier<Specification> mutant, Allowance allowance) {
    this.graph = graph;
    this.mutant = mutant;
    this.allowance = allowance;
  }

  @Override
  public ExchangeGraph graph() {
    return graph;
  }

  @Override
  public boolean tookOtherInputs() {
    return rival != null && rival.tookOtherInputs();
  }

  /** Whether the change has left the specification invalid somewhere on the way. */
  boolean isBroken() {
    return broken;
  }

  @Override
  public int after(int node, Move move) {
    long key = Keys.of(node, move.id());
    int next = known.getOrDefault(key, UNTRIED);
    if (next == UNTRIED) {
      if (stopped || !allowance.pay()) {
        return UNKNOWN;
      }
      next = unfold(node, move);
      known.put(key, next);
    }
    return next;
  }

  private int unfold(int node, Move move) {
    try {
      if (rival == null) {
        rival = Rival.of(graph, mutant.get().unfold(Math.min(graph.maxStates(), MAX_STATES)));
      }
      return rival.after(node, move);
    } catch (InvalidInputException mistake) {
      broken = true;
    } catch (UnfoldingStopped limit) {
      stop();
      limit.rethrowIfHeapIsFull();
    } catch (LimitException limit) {

      stop();
    }
    return UNKNOWN;
  }

  /** A limit is slow to reach, and would be reached again. */
  void stop() {
    stopped = true;
    rival = null;
  }
}
