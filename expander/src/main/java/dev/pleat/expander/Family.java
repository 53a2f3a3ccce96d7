package dev.pleat.expander;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Waypoint;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The purposes of a schema, as an automaton. Ranks count from 0: shorter purposes first, then in
 * the order of their choices. A family is immutable and thread-safe, and gives the same object for
 * equal waypoints as long as there are no more than some 50,000 of them.
 *
 * <p>Only {@link #size} and {@link #states} are known from the start. The other methods count by
 * length when first asked, and throw {@link dev.pleat.diagnostic.LimitException} if that is too
 * much.
 */
public final class Family {
  private final Automaton automaton;
  private final Place place;
  private final Limits limits;
  private final BigInteger size;
  private @Nullable Ranking ranking;

  Family(Automaton automaton, Place place, Limits limits) {
    this.automaton = automaton;
    this.place = place;
    this.limits = limits;
    size = new Census(automaton, new Budget(limits, place)).total();
  }

  /** The number of purposes, which is at least 1. */
  public BigInteger size() {
    return size;
  }

  /** The states of the minimal automaton over choices, without a dead state. */
  public int states() {
    return automaton.states();
  }

  /** The number of purposes for each number of waypoints that occurs. */
  public SortedMap<Integer, BigInteger> sizeByLength() {
    return ranking().sizeByLength();
  }

  /** The purpose of a rank, which must be less than the size. */
  public List<Waypoint> purpose(BigInteger rank) {
    checkRank(rank);
    return ranking().purpose(rank);
  }

  /** The rank of a purpose; empty if it is not of this family. */
  public Optional<BigInteger> rank(List<Waypoint> purpose) {
    return ranking().rank(purpose);
  }

  /** The purposes from a rank on, lazily, for one thread. From the size on there are none. */
  public Iterator<List<Waypoint>> from(BigInteger rank) {
    if (rank.compareTo(size) >= 0) {
      return Collections.emptyIterator();
    }
    checkRank(rank);
    return ranking().from(rank);
  }

  private void checkRank(BigInteger rank) {
    if (rank.signum() < 0 || rank.compareTo(size) >= 0) {
      throw new IndexOutOfBoundsException("rank " + rank + " in a family of " + size);
    }
  }

  private synchronized Ranking ranking() {
    if (ranking == null) {
      ranking = new Ranking(automaton, place, limits);
    }
    return ranking;
  }
}
