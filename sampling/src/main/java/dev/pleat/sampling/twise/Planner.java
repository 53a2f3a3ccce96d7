package dev.pleat.sampling.twise;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Combines the ways to a small cover, each under a fixed budget of work. */
final class Planner {
  private static final long SEARCH_WORK = 300_000_000;
  private static final long POLISH_WORK = 40_000_000;

  private final Diagram diagram;
  private final Combinations combinations;
  private final BitSet goals;
  private final SplittableRandom random;
  private final int lowerBound;

  Planner(Diagram diagram, Combinations combinations, BitSet goals, SplittableRandom random) {
    this.diagram = diagram;
    this.combinations = combinations;
    this.goals = goals;
    this.random = random;
    lowerBound = Goals.lowerBound(diagram, combinations, goals);
  }

  /** Valid rows that hold all the goals, each with one that no other holds. */
  List<int[]> rows(Limits limits) {
    limits.checkRows(lowerBound, diagram.columns());
    Optional<List<int[]>> constructed =
        diagram.isProduct()
            ? Constructions.smallest(diagram.sizes(), combinations.strength(), random)
            : Optional.empty();
    if (constructed.isPresent() && constructed.get().size() == lowerBound) {
      return constructed.get();
    }
    List<int[]> greedy = new Greedy(diagram, combinations, goals, random, limits).rows();
    List<int[]> start = constructed.filter(rows -> rows.size() < greedy.size()).orElse(greedy);
    if (!diagram.isProduct() || !CyclicSearch.suits(combinations)) {
      return shrink(start, SEARCH_WORK);
    }
    List<int[]> searched = shrink(start, SEARCH_WORK / 2);
    return CyclicSearch.between(lowerBound, searched.size(), combinations, random)
        .map(rows -> shrink(rows, POLISH_WORK))
        .orElse(searched);
  }

  private List<int[]> shrink(List<int[]> cover, long budget) {
    return new Shrinker(diagram, combinations, goals, cover, random).shrink(lowerBound, budget);
  }
}
