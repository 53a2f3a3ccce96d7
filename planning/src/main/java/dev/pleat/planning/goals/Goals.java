package dev.pleat.planning.goals;

import dev.pleat.diagnostic.Place;
import dev.pleat.generator.Move;
import dev.pleat.planning.explore.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The goals of a plan, numbered from 0. Those of one kind share that kind's weight equally. */
public final class Goals {
  /** In place of a goal's number. */
  public static final int NONE = -1;

  /** A sort of goal, and how much all of its goals together count. */
  public record Kind(String name, double weight) {}

  /** What is known of how to cover a goal. */
  public sealed interface Evidence {}

  /** Moves that cover the goal, once the region's shortest path has led to them. */
  public record Witness(Region region, List<Move> moves) implements Evidence {}

  /** Any test of this schema covers the goal. */
  public record OfSchema(String name) implements Evidence {}

  /** How it is known that no test covers a goal. */
  public enum Ground {
    /** The specification's text shows it. */
    TEXT,
    /** A search has seen everything. */
    SEARCH,
    /** The same, and the goal is a mutant that takes other inputs, but gives no other output. */
    NO_OUTPUT,
    /** A search has seen everything that the campaign's values lead to. */
    VALUES,
    /** It is not known. */
    NONE
  }

  /** Why no test is known to cover the goal, and what the user can do about that, if anything. */
  public record Absence(Ground ground, String reason, String remedy) implements Evidence {
    public static Absence undecided(String reason) {
      return new Absence(Ground.NONE, reason, "");
    }

    public boolean isProved() {
      return ground == Ground.TEXT || ground == Ground.SEARCH;
    }
  }

  private record Name(Kind kind, String text) {}

  private record Goal(Name name, Optional<Place> place, Evidence evidence) {}

  private final List<Goal> goals = new ArrayList<>();
  private final Map<Name, Integer> byName = new HashMap<>();
  private final Map<Kind, Integer> reachable = new HashMap<>();
  private final Map<Integer, List<Integer>> byTransition = new HashMap<>();
  private final BitSet leftToChance = new BitSet();
  private double[] weights = new double[0];

  /** A new goal, even if another has its text. */
  public int add(Kind kind, String text, Evidence evidence) {
    return add(kind, text, Optional.empty(), evidence);
  }

  /** The same for a goal that stands somewhere in the specification. */
  public int add(Kind kind, String text, Optional<Place> place, Evidence evidence) {
    if (evidence instanceof Witness) {
      reachable.merge(kind, 1, Integer::sum);
    }
    goals.add(new Goal(new Name(kind, text), place, evidence));
    return goals.size() - 1;
  }

  /** Makes a goal that {@link #named} will find, unless there is one. Components share these. */
  void define(Kind kind, String text, Region region, List<Move> witness) {
    byName.computeIfAbsent(
        new Name(kind, text), unused -> add(kind, text, new Witness(region, witness)));
  }

  /** The goal that was defined with this text, or {@link #NONE}. */
  int named(Kind kind, String text) {
    return byName.getOrDefault(new Name(kind, text), NONE);
  }

  public int size() {
    return goals.size();
  }

  public String kind(int goal) {
    return goals.get(goal).name().kind().name();
  }

  public String text(int goal) {
    return goals.get(goal).name().text();
  }

  public Optional<Place> place(int goal) {
    return goals.get(goal).place();
  }

  /** Replaces why a goal has no test. */
  public void revise(int goal, Absence absence) {
    goals.set(goal, new Goal(goals.get(goal).name(), place(goal), absence));
  }

  /** Notes that a goal checks the guard, the effect or the target of a transition. */
  public void noteCheck(int goal, int transition) {
    byTransition.computeIfAbsent(transition, unused -> new ArrayList<>()).add(goal);
  }

  /** The goals that check a transition, besides that of taking it. */
  public List<Integer> checksOf(int transition) {
    return byTransition.getOrDefault(transition, List.of());
  }

  public void leaveToChance(int goal) {
    leftToChance.set(goal);
  }

  /** Whether the only way that is known to it depends on what the system chooses. */
  public boolean needsChance(int goal) {
    return leftToChance.get(goal);
  }

  public boolean someNeedChance() {
    return !leftToChance.isEmpty();
  }

  public Evidence evidence(int goal) {
    return goals.get(goal).evidence();
  }

  /** Whether some test is known to cover it. */
  public boolean isReachable(int goal) {
    return evidence(goal) instanceof Witness;
  }

  public boolean isProvedUnreachable(int goal) {
    return evidence(goal) instanceof Absence absence && absence.isProved();
  }

  public double weight(int goal) {
    if (weights.length < goals.size()) {
      weights =
          goals.stream()
              .map(each -> each.name().kind())
              .mapToDouble(kind -> kind.weight() / reachable.getOrDefault(kind, 1))
              .toArray();
    }
    return weights[goal];
  }

  public double weight(BitSet some) {
    return some.stream().mapToDouble(this::weight).sum();
  }
}
