package dev.pleat.generator.plan;

import dev.pleat.generator.Behaviour;
import dev.pleat.generator.Exchange;
import dev.pleat.generator.Move;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Faults that give the right answer and leave the wrong state: a call has no effect, or also that
 * of another. Such a goal is covered only once later steps tell the wrong state from the right one.
 */
final class WrongStates {
  private static final String NO_EFFECT = "has no effect";
  private static final int MAX_PENDING = 200;
  private static final int MAX_TRIES = 12;
  private static final int MAX_PAIRS = 300;
  private static final int[] NONE = {};

  private final Region region;
  private final Goals goals;
  private final Rival self;
  private final Map<String, Integer> ids = new HashMap<>();
  private final Map<String, Integer> tries = new HashMap<>();
  private final Long2IntMap droppedByPair = new Long2IntOpenHashMap();

  /** For a move, each goal that it sets up and then the wrong node that goes with it. */
  private final IdentityHashMap<Move, int[]> setUp = new IdentityHashMap<>();

  private final Map<Exchange, String> triggers = new HashMap<>();
  private final Map<Integer, Map<String, Integer>> neighbours = new HashMap<>();

  WrongStates(
      Behaviour behaviour,
      Region region,
      Pairs pairs,
      Goals goals,
      Goals.Kind afterOne,
      Goals.Kind afterTwo) {
    this.region = region;
    this.goals = goals;
    self = new Rival(region, behaviour::moves);
    for (Move move : region.moves()) {
      wrongNodes(move)
          .forEach((fault, node) -> define(afterOne, trigger(move) + fault, List.of(move), node));
    }
    for (List<Move> pair : pairs.all()) {
      Move second = pair.get(1);
      String name =
          Pairs.byOperation(pair.get(0).exchange(), second.exchange()) + ", which " + NO_EFFECT;
      if (second.source() != second.target()) {
        define(afterTwo, name, pair, second.source());
      }
    }
    for (List<Move> pair : pairs.all()) {
      Integer goal =
          ids.get(
              Pairs.byOperation(pair.get(0).exchange(), pair.get(1).exchange())
                  + ", which "
                  + NO_EFFECT);
      if (goal != null) {
        droppedByPair.put(
            Pairs.key(pair.get(0).exchange().id(), pair.get(1).exchange().id()), (int) goal);
      }
    }
  }

  private String trigger(Move move) {
    return triggers.computeIfAbsent(
        move.exchange(), exchange -> exchange.stimulus() + exchange.kindOfReply() + " ");
  }

  /** The nodes next to the move's target, by the fault that would lead there. */
  private Map<String, Integer> wrongNodes(Move move) {
    Map<String, Integer> nodes =
        new LinkedHashMap<>(neighbours.computeIfAbsent(move.target(), this::neighbours));
    if (move.source() != move.target()) {
      nodes.put(NO_EFFECT, move.source());
    }
    return nodes;
  }

  private Map<String, Integer> neighbours(int node) {
    Map<String, Integer> nodes = new LinkedHashMap<>();
    for (Move further : region.moves(node)) {
      if (further.target() != node) {
        Exchange other = further.exchange();
        nodes.putIfAbsent(
            "also acts as "
                + other.operation()
                + other.kindOfReply()
                + (other.receiver().isEmpty() ? "" : " on " + other.receiver()),
            further.target());
      }
    }
    return nodes;
  }

  /** A wrong state that nothing tells from the right one is no fault, and so no goal. */
  private void define(Goals.Kind kind, String name, List<Move> trigger, int wrong) {
    if (!ids.containsKey(name) && tries.merge(name, 1, Integer::sum) <= MAX_TRIES) {
      List<Move> telling =
          self.search(trigger.get(trigger.size() - 1).target(), wrong, MAX_PAIRS).counterexample();
      if (!telling.isEmpty()) {
        ids.put(
            name,
            goals.add(kind, name, Stream.concat(trigger.stream(), telling.stream()).toList()));
      }
    }
  }

  private int[] setUpBy(Move move) {
    return setUp.computeIfAbsent(
        move,
        unused -> {
          IntArrayList found = new IntArrayList();
          wrongNodes(move)
              .forEach(
                  (fault, node) -> {
                    Integer goal = ids.get(trigger(move) + fault);
                    if (goal != null) {
                      found.add((int) goal);
                      found.add((int) node);
                    }
                  });
          return found.toIntArray();
        });
  }

  Tracker start() {
    return new Pending(NONE, -1);
  }

  /**
   * The goals that are set up, newest first, each followed by the node that its faulty system is
   * at.
   */
  private final class Pending implements Tracker {
    private final int[] pending;
    private final int previous;

    Pending(int[] pending, int previous) {
      this.pending = pending;
      this.previous = previous;
    }

    @Override
    public Tracker after(Move move, BitSet done, IntConsumer covered) {
      IntArrayList next = new IntArrayList(pending.length + 24);
      int[] fresh = setUpBy(move);
      for (int i = 0; i < fresh.length; i += 2) {
        keep(fresh[i], fresh[i + 1], move, done, next);
      }
      int dropped = droppedByPair.getOrDefault(Pairs.key(previous, move.exchange().id()), -1);
      if (dropped >= 0) {
        keep(dropped, move.source(), move, done, next);
      }
      for (int i = 0; i < pending.length; i += 2) {
        int node = done.get(pending[i]) ? Rival.LOST : self.after(pending[i + 1], move);
        if (node == Rival.CAUGHT) {
          covered.accept(pending[i]);
        } else if (node != Rival.LOST) {
          keep(pending[i], node, move, done, next);
        }
      }
      return new Pending(next.toIntArray(), move.exchange().id());
    }

    private void keep(int goal, int node, Move move, BitSet done, IntArrayList into) {
      if (!done.get(goal) && node != move.target() && into.size() < 2 * MAX_PENDING) {
        into.add(goal);
        into.add(node);
      }
    }

    @Override
    public double promise() {
      BitSet counted = new BitSet();
      for (int i = 0; i < pending.length; i += 2) {
        counted.set(pending[i]);
      }
      return goals.weight(counted);
    }
  }
}
