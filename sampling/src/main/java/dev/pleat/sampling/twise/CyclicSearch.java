package dev.pleat.sampling.twise;

import dev.pleat.sampling.twise.Combinations.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Searches for covers that a {@link Symmetry} maps to themselves (Meagher and Stevens, 2005; Lobb
 * et al., 2012). A few starter rows must meet each orbit of combinations, and their images then
 * hold all. The space is so much smaller that annealing finds covers which it otherwise misses.
 */
final class CyclicSearch {
  private static final int MOST_COMBINATIONS = 200_000;
  private static final long WORK_PER_TRY = 25_000_000;
  private static final long WORK = 10 * WORK_PER_TRY;

  /** The chance of accepting a change that misses one more orbit, at the start and at the end. */
  private static final double HOT = 0.15;

  private static final double COLD = 0.02;

  private final Combinations combinations;
  private final Symmetry symmetry;
  private final SplittableRandom random;

  /** For each combination, its orbit. Those that the base rows hold share orbit 0. */
  private final int[] orbitOf;

  private final int[] found;
  private int orbits = 1;
  private long work;

  private CyclicSearch(Combinations combinations, Symmetry symmetry, SplittableRandom random) {
    this.combinations = combinations;
    this.symmetry = symmetry;
    this.random = random;
    found = combinations.buffer();
    orbitOf = new int[combinations.count()];
    Arrays.fill(orbitOf, -1);
    symmetry.baseRows().forEach(row -> combinations.forEachIn(row, held -> orbitOf[held] = 0));
    for (int combination = 0; combination < orbitOf.length; combination++) {
      if (orbitOf[combination] < 0) {
        addOrbit(combinations.cells(combination));
      }
    }
  }

  static boolean suits(Combinations combinations) {
    return combinations.strength() > 1
        && combinations.count() <= MOST_COMBINATIONS
        && IntStream.range(0, combinations.columns()).map(combinations::size).distinct().count()
            == 1;
  }

  /** A cover with fewer rows than {@code toBeat}, if one is found. */
  static Optional<List<int[]>> between(
      int lowerBound, int toBeat, Combinations combinations, SplittableRandom random) {
    int columns = combinations.columns();
    int values = combinations.size(0);
    int mostFixed = Math.min(values - 1, combinations.strength() == 2 ? 2 : 1);
    Optional<List<int[]>> best = Optional.empty();
    long spent = 0;
    for (int cycle = columns; cycle >= columns - 1; cycle--) {
      for (int fixed = 0; fixed <= mostFixed; fixed++) {
        Symmetry symmetry = new Symmetry(columns, cycle, values, fixed);
        int base = symmetry.baseRows().size();
        int starters = (best.map(List::size).orElse(toBeat) - 1 - base) / symmetry.order();
        int fewest = Math.max(1, (lowerBound - base + symmetry.order() - 1) / symmetry.order());
        if (starters < fewest || spent > WORK) {
          continue;
        }
        CyclicSearch search = new CyclicSearch(combinations, symmetry, random);
        for (; starters >= fewest && spent + search.work <= WORK; starters--) {
          Optional<List<int[]>> cover = search.anneal(starters);
          if (cover.isEmpty()) {
            break;
          }
          best = cover;
        }
        spent += search.work;
      }
    }
    return best;
  }

  private void addOrbit(Cells cells) {
    int orbit = orbits++;
    for (int[] image : symmetry.images(cells.alone(symmetry.columns()))) {
      combinations.forEachIn(image, member -> orbitOf[member] = orbit);
    }
  }

  private Optional<List<int[]>> anneal(int count) {
    int[][] starters = new int[count][];
    int[] hits = new int[orbits];
    hits[0] = 1;
    for (int i = 0; i < count; i++) {
      starters[i] = random.ints(symmetry.columns(), 0, symmetry.values()).toArray();
      combinations.forEachIn(starters[i], held -> hits[orbitOf[held]]++);
    }
    long missed = Arrays.stream(hits).filter(hit -> hit == 0).count();
    int[] before = combinations.buffer();
    long cost = 2L * found.length + 10;
    long moves = Math.min(WORK_PER_TRY / cost, 100L * combinations.count());
    for (long move = 0; move < moves && missed > 0; move++) {
      int[] row = starters[random.nextInt(count)];
      int column = random.nextInt(row.length);
      int old = row[column];
      combinations.through(row, column, before);
      row[column] = (old + 1 + random.nextInt(symmetry.values() - 1)) % symmetry.values();
      combinations.through(row, column, found);
      int worse = exchange(before, found, hits);
      if (accepts(worse, HOT + (COLD - HOT) * (double) move / (double) moves)) {
        missed += worse;
      } else {
        row[column] = old;
        exchange(found, before, hits);
      }
      work += cost;
    }
    if (missed > 0) {
      return Optional.empty();
    }
    List<int[]> rows = new ArrayList<>(symmetry.baseRows());
    Arrays.stream(starters).map(symmetry::images).forEach(rows::addAll);
    return Optional.of(rows);
  }

  /** Moves hits from some combinations to others, and returns how many more orbits are missed. */
  private int exchange(int[] from, int[] to, int[] hits) {
    int worse = 0;
    for (int i = 0; i < from.length; i++) {
      worse += --hits[orbitOf[from[i]]] == 0 ? 1 : 0;
      worse -= hits[orbitOf[to[i]]]++ == 0 ? 1 : 0;
    }
    return worse;
  }

  private boolean accepts(int worse, double chance) {
    for (int i = 0; i < worse; i++) {
      if (random.nextDouble() >= chance) {
        return false;
      }
    }
    return true;
  }
}
