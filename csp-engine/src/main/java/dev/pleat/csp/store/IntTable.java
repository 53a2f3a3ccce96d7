package dev.pleat.csp.store;

import java.util.Arrays;

/** A map from dense ids to ints, which grows on demand. */
public final class IntTable {
  /** The value of an id that has not been set. */
  public static final int ABSENT = -1;

  // Each value is held plus one, so that fresh memory reads as absent.
  private int[] values = new int[16];

  public int get(int id) {
    return id < values.length ? values[id] - 1 : ABSENT;
  }

  public void set(int id, int value) {
    if (id >= values.length) {
      values = Arrays.copyOf(values, id + 1 + values.length / 2);
    }
    values[id] = value + 1;
  }
}
