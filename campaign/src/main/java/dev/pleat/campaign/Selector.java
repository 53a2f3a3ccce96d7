package dev.pleat.campaign;

import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.expander.Expander;
import dev.pleat.expander.Family;
import dev.pleat.expander.Relaxed;
import dev.pleat.model.Waypoint;
import dev.pleat.sampling.Cover;
import dev.pleat.sampling.RejectionSample;
import dev.pleat.sampling.UniformSample;
import dev.pleat.sampling.orders.Orders;
import dev.pleat.sampling.twise.TWise;
import dev.pleat.schema.Schema;
import dev.pleat.schema.Selection;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes one schema through the stages of a selection. */
final class Selector {
  /** The most purposes that one schema may give. */
  static final int MAX_SIZE = 10_000_000;

  /** A family, and a test that its purposes have yet to pass because no automaton could hold it. */
  private record Pool(Family family, @Nullable Predicate<List<Waypoint>> passes) {
    Pool and(Predicate<List<Waypoint>> further) {
      return new Pool(family, passes == null ? further : passes.and(further));
    }
  }

  private final Campaign campaign;
  private final Feasibility feasibility;
  private final Schema schema;
  private final Selection selection;
  private final List<String> stages = new ArrayList<>();

  Selector(Campaign campaign, Feasibility feasibility, Schema schema, Selection selection) {
    this.campaign = campaign;
    this.feasibility = feasibility;
    this.schema = schema;
    this.selection = selection;
  }

  /** Selects, keeping those of the earlier purposes that are still to be had. */
  SelectedPurposes select(List<String> earlier) {
    Pool whole = whole();
    Optional<Pool> pruned = selection.feasible() ? feasible(whole) : Optional.of(whole);
    if (pruned.isEmpty()) {
      return SelectedPurposes.none(schema, stages);
    }
    Family family = pruned.get().family();
    if (selection.method().isEmpty()) {
      return cut(
          family,
          family.size(),
          first -> index -> family.from(first.add(BigInteger.valueOf(index))));
    }
    List<BigInteger> ranks =
        choose(pruned.get(), selection.method().get(), kept(pruned.get(), earlier));
    return cut(
        family,
        BigInteger.valueOf(ranks.size()),
        first -> index -> purposes(family, ranks.listIterator(first.intValue() + index)));
  }

  /** Only a sample of a fixed size can do without an exact count. */
  static boolean mayReject(Selection selection) {
    return selection.method().orElse(null) instanceof Selection.Sample sample
        && !sample.percent()
        && !sample.byLength();
  }

  private Pool whole() {
    try {
      Family family = campaign.family(schema);
      stages.add(Figures.counted(family.size(), "purpose"));
      return new Pool(family, null);
    } catch (LimitException tooLarge) {
      Relaxed relaxed =
          (mayReject(selection)
                  ? Expander.relax(schema, campaign.order())
                  : Optional.<Relaxed>empty())
              .orElseThrow(() -> tooLarge);
      stages.add("at most " + Figures.counted(relaxed.family().size(), "purpose"));
      return new Pool(relaxed.family(), relaxed.holds());
    }
  }

  private Optional<Pool> feasible(Pool pool) {
    Optional<Family> feasible;
    try {
      feasible = feasibility.of(schema, pool.family());
    } catch (LimitException tooLarge) {
      if (!mayReject(selection)) {
        throw tooLarge;
      }
      return Optional.of(pool.and(feasibility.test(schema)));
    }
    stages.add(
        (pool.passes() == null ? "" : "at most ")
            + Figures.of(feasible.map(Family::size).orElse(BigInteger.ZERO))
            + " feasible");
    return feasible.map(family -> new Pool(family, pool.passes()));
  }

  private NavigableSet<BigInteger> kept(Pool pool, List<String> earlier) {
    NavigableSet<BigInteger> ranks = new TreeSet<>();
    if (!earlier.isEmpty()) {
      Function<String, Optional<List<Waypoint>>> finder = pool.family().finder();
      for (String line : earlier) {
        finder
            .apply(line)
            .filter(purpose -> pool.passes() == null || pool.passes().test(purpose))
            .flatMap(pool.family()::rank)
            .ifPresent(ranks::add);
      }
      stages.add(Figures.of(ranks.size()) + " kept of " + Figures.of(earlier.size()));
    }
    return ranks;
  }

  private List<BigInteger> choose(
      Pool pool, Selection.Method method, NavigableSet<BigInteger> kept) {
    Family family = pool.family();
    long seed = selection.seed().orElse(0L);
    if (method instanceof Selection.Sample sample) {
      List<BigInteger> ranks =
          pool.passes() == null
              ? UniformSample.ranks(family, sample, seed, kept, schema.place())
              : RejectionSample.ranks(
                  family,
                  pool.passes(),
                  UniformSample.size(sample, family.size()),
                  seed,
                  kept,
                  schema.place());
      stages.add(
          Figures.of(ranks.size()) + " sampled" + (pool.passes() == null ? "" : " by rejection"));
      return ranks;
    }
    List<List<Waypoint>> fixed = kept.stream().map(family::purpose).toList();
    if (method instanceof Selection.TWise wise) {
      return ranks(
          family,
          TWise.cover(family, wise.strength(), seed, fixed, schema.place()),
          wise.strength() + "-wise combinations");
    }
    int strength = ((Selection.Orders) method).strength();
    return ranks(
        family,
        Orders.cover(family, strength, seed, fixed, schema.place()),
        "orders of " + strength);
  }

  private List<BigInteger> ranks(Family family, Cover cover, String goals) {
    stages.add(
        "%s cover %s of %s %s (lower bound: %s)"
            .formatted(
                Figures.of(cover.purposes().size()),
                Figures.of(cover.covered()),
                Figures.of(cover.goals()),
                goals,
                Figures.of(cover.lowerBound())));
    return cover.purposes().stream()
        .map(purpose -> family.rank(purpose).orElseThrow())
        .sorted()
        .toList();
  }

  /**
   * Applies the limit and the shard to so many purposes, which can be listed from any of them on.
   */
  private SelectedPurposes cut(
      Family family,
      BigInteger chosen,
      Function<BigInteger, IntFunction<Iterator<List<Waypoint>>>> listing) {
    BigInteger limited = selection.limit().map(BigInteger::valueOf).orElse(chosen).min(chosen);
    if (!limited.equals(chosen)) {
      stages.add("the first " + Figures.of(limited));
    }
    Selection.Shard shard = selection.shard().orElse(new Selection.Shard(1, 1));
    BigInteger first = endOfShard(limited, shard.number() - 1, shard.count());
    BigInteger size = endOfShard(limited, shard.number(), shard.count()).subtract(first);
    if (shard.count() > 1) {
      stages.add(Figures.of(size) + " in shard " + shard.number() + "/" + shard.count());
    }
    if (size.compareTo(BigInteger.valueOf(MAX_SIZE)) > 0) {
      throw new LimitException(
          schema.place(),
          "schema '%s' gives %s purposes, past the limit of %s"
              .formatted(schema.name(), Figures.of(size), Figures.of(MAX_SIZE)),
          "cut it with --sample N, --t-wise T, --orders T, --limit N or --shard K/N; 'count --explain' shows why it is large");
    }
    return new SelectedPurposes(
        schema,
        size.intValue(),
        family.longest(),
        listing.apply(first),
        stages,
        1,
        Optional.empty());
  }

  /** Rounded up, so that any empty shards are not the first. */
  private static BigInteger endOfShard(BigInteger size, int number, int count) {
    return size.multiply(BigInteger.valueOf(number))
        .add(BigInteger.valueOf(count - 1))
        .divide(BigInteger.valueOf(count));
  }

  private static Iterator<List<Waypoint>> purposes(Family family, Iterator<BigInteger> ranks) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return ranks.hasNext();
      }

      @Override
      public List<Waypoint> next() {
        return family.purpose(ranks.next());
      }
    };
  }
}
