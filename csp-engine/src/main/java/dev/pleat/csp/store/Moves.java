package dev.pleat.csp.store;

import java.util.Arrays;

/** A growing list of transitions, each an event and a target. */
public final class Moves {
  public static final int TAU = -1;
  public static final int TICK = -2;

  private long[] moves = new long[8];
  private int size;

  public void add(int event, int target) {
    if (size == moves.length) {
      moves = Arrays.copyOf(moves, size + size / 2);
    }
    moves[size++] = (long) event << 32 | target;
  }

  public int size() {
    return size;
  }

  public int event(int index) {
    return (int) (moves[index] >> 32);
  }

  public int target(int index) {
    return (int) moves[index];
  }

  /** Drops the moves from {@code size} on. */
  public void truncate(int size) {
    this.size = size;
  }

  /** Sorts the moves from {@code from} on, by the ids of event and then target. */
  public void sort(int from) {
    Arrays.sort(moves, from, size);
  }

  /** Sorts all the moves, and drops repeats. */
  public void sortDistinct() {
    sort(0);
    int distinct = 0;
    for (int i = 0; i < size; i++) {
      if (i == 0 || moves[i] != moves[i - 1]) {
        moves[distinct++] = moves[i];
      }
    }
    size = distinct;
  }

  /** In a sorted range, the first index whose event is at least {@code event}. */
  public int lowerBound(int from, int to, int event) {
    long key = (long) event << 32;
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (moves[middle] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
