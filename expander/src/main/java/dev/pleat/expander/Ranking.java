package dev.pleat.expander;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Choice;
import dev.pleat.model.Waypoint;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.SortedMap;

/**
 * Numbers a family's purposes: by length, then within the {@link Slice} of that length. A slice is
 * made when it is first needed, since all of them together are quadratic in a loop's bound.
 */
final class Ranking {
  private static final long CACHE_BYTES = 48 << 20;

  private final Place place;
  private final Limits limits;
  private final Slicer slicer;
  private final WaypointCache waypoints;
  private final SortedMap<Integer, BigInteger> sizeByLength;

  /** The lengths that the family has, rising, and the rank of each one's first purpose. */
  private final int[] lengths;

  private final BigInteger[] firstRanks;

  private final BoundedCache<Integer, Slice> slices = new BoundedCache<>(CACHE_BYTES);
  private final BoundedCache<Integer, WideRanks> wideRanks = new BoundedCache<>(CACHE_BYTES);

  Ranking(Automaton automaton, Place place, Limits limits) {
    this.place = place;
    this.limits = limits;
    slicer = new Slicer(automaton);
    waypoints = new WaypointCache(automaton.alphabet());
    Budget budget = newBudget();
    sizeByLength = Collections.unmodifiableSortedMap(new Census(automaton, budget).byLength());
    lengths = new int[sizeByLength.size()];
    firstRanks = new BigInteger[lengths.length];
    BigInteger shorter = BigInteger.ZERO;
    int index = 0;
    for (var entry : sizeByLength.entrySet()) {
      lengths[index] = entry.getKey();
      firstRanks[index++] = budget.hold(shorter);
      shorter = shorter.add(entry.getValue());
    }
  }

  SortedMap<Integer, BigInteger> sizeByLength() {
    return sizeByLength;
  }

  List<Waypoint> purpose(BigInteger rank) {
    return odometerAt(rank).purpose();
  }

  Iterator<List<Waypoint>> from(BigInteger rank) {
    return new Listing(rank);
  }

  Optional<BigInteger> rank(List<Waypoint> purpose) {
    int index = Arrays.binarySearch(lengths, purpose.size());
    if (index < 0) {
      return Optional.empty();
    }
    Slice slice = slice(index);
    Automaton automaton = slice.automaton();
    WideRanks ranks = wideRanks(slice);
    BigInteger rank = firstRanks[index];
    int state = automaton.start();
    for (Waypoint waypoint : purpose) {
      for (Choice choice : Spelling.of(waypoint)) {
        int edge = automaton.edgeOf(state, automaton.alphabet().letter(choice));
        if (edge < 0) {
          return Optional.empty();
        }
        rank = rank.add(ranks.before(state, edge));
        state = automaton.target(edge);
      }
    }
    return Optional.of(rank);
  }

  private int lengthIndexOf(BigInteger rank) {
    int found = Arrays.binarySearch(firstRanks, rank);
    return found >= 0 ? found : -found - 2;
  }

  private Odometer odometerAt(BigInteger rank) {
    int index = lengthIndexOf(rank);
    Slice slice = slice(index);
    BigInteger within = rank.subtract(firstRanks[index]);
    Odometer odometer = new Odometer(slice, waypoints);
    boolean wide = within.bitLength() > Slice.RANK_BITS;
    odometer.finish(wide ? wideRanks(slice).narrow(within, odometer) : within.longValue());
    return odometer;
  }

  private Slice slice(int index) {
    int length = lengths[index];
    return slices.load(
        length, () -> new Slice(slicer.slice(length, newBudget()), length), Slice::bytes);
  }

  private WideRanks wideRanks(Slice slice) {
    return wideRanks.load(
        slice.length(), () -> new WideRanks(slice.automaton(), newBudget()), WideRanks::bytes);
  }

  /** Each job has its own, so that no refusal depends on what was asked before. */
  private Budget newBudget() {
    return new Budget(limits, place);
  }

  private final class Listing implements Iterator<List<Waypoint>> {
    private int index;
    private Odometer odometer;
    private boolean sliceDone;

    Listing(BigInteger rank) {
      index = lengthIndexOf(rank);
      odometer = odometerAt(rank);
    }

    @Override
    public boolean hasNext() {
      return !sliceDone || index + 1 < lengths.length;
    }

    @Override
    public List<Waypoint> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      if (sliceDone) {
        odometer = odometerAt(firstRanks[index + 1]);
        index++;
      }
      List<Waypoint> purpose = odometer.purpose();
      sliceDone = !odometer.advance();
      return purpose;
    }
  }
}
