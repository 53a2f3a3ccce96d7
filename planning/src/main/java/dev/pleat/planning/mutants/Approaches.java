package dev.pleat.planning.mutants;

import static java.util.Objects.requireNonNull;

import dev.pleat.behaviour.Behaviour;
import dev.pleat.behaviour.Trait;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Region;
import dev.pleat.planning.explore.StateClasses;
import dev.pleat.planning.goals.FiredTransitions;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** For each transition, the moves of a region that take it from states that differ in some way. */
final class Approaches {
  /** Past this many moves, only those from a new class of states are looked at. */
  private static final int MAX_MOVES = 8_000;

  /** How a move differs from all the earlier ones of its call, the most promising first. */
  private enum Difference {
    BOUNDARY,
    SIZE,
    VALUE
  }

  private final Map<Difference, Int2ObjectMap<List<Move>>> byTransition =
      new EnumMap<>(Difference.class);
  private final Map<List<Integer>, List<Move>> known = new HashMap<>();
  private final LongSet boundaries = new LongOpenHashSet();
  private final LongSet classes = new LongOpenHashSet();

  Approaches(Region region) {
    for (Difference difference : Difference.values()) {
      byTransition.put(difference, new Int2ObjectOpenHashMap<>());
    }
    FiredTransitions fired = new FiredTransitions(region.graph());
    IntSet reached = IntOpenHashSet.of(Behaviour.START);
    Int2ObjectMap<List<Trait>> traits = new Int2ObjectOpenHashMap<>();
    List<Move> moves =
        region.moves().stream().filter(move -> region.isLandmark(move.source())).toList();
    for (int i = 0; i < moves.size(); i++) {
      Move move = moves.get(i);
      Difference difference =
          note(
              move,
              traits.computeIfAbsent(
                  move.source(), unused -> region.graph().behaviour().traits(move.source())));
      if (i < MAX_MOVES || (difference != Difference.VALUE && classes.size() < MAX_MOVES)) {
        if (!reached.contains(move.source())) {
          region.pathTo(move.source()).stream()
              .filter(step -> reached.add(step.target()))
              .forEach(fired::of);
        }
        reached.add(move.target());
        for (int transition : fired.of(move).possible().stream().toArray()) {
          requireNonNull(byTransition.get(difference))
              .computeIfAbsent(transition, unused -> new ArrayList<>())
              .add(move);
        }
      }
    }
  }

  private Difference note(Move move, List<Trait> traits) {
    long call = HashCommon.mix((long) move.exchange().call().hashCode());
    boolean newClass = classes.add(call + StateClasses.of(traits));
    boolean newBoundary =
        boundaries.add(
            call
                + StateClasses.of(
                    traits.stream().filter(trait -> trait.kind() != Trait.Kind.SIZE).toList()));
    return newBoundary ? Difference.BOUNDARY : newClass ? Difference.SIZE : Difference.VALUE;
  }

  /** The nearest move of each of these transitions. */
  List<Move> first(List<Integer> transitions) {
    return transitions.stream()
        .flatMap(
            transition ->
                byTransition.values().stream()
                    .flatMap(table -> table.getOrDefault((int) transition, List.of()).stream())
                    .limit(1))
        .distinct()
        .toList();
  }

  /** All their moves: those that differ most come first, with the transitions taking turns. */
  List<Move> all(List<Integer> transitions) {
    return known.computeIfAbsent(transitions, this::inTurns);
  }

  private List<Move> inTurns(List<Integer> transitions) {
    Set<Move> moves = new LinkedHashSet<>();
    for (Int2ObjectMap<List<Move>> table : byTransition.values()) {
      List<List<Move>> lists =
          transitions.stream().map(each -> table.getOrDefault((int) each, List.of())).toList();
      int longest = lists.stream().mapToInt(List::size).max().orElse(0);
      for (int i = 0; i < longest; i++) {
        for (List<Move> list : lists) {
          if (i < list.size()) {
            moves.add(list.get(i));
          }
        }
      }
    }
    return List.copyOf(moves);
  }
}
