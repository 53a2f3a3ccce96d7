package dev.pleat.planning.explore;

import it.unimi.dsi.fastutil.HashCommon;

/** Two ids as one key of a table. */
public final class Keys {
  private Keys() {}

  /** Mixing loses nothing, and spreads keys that would crowd a table. */
  public static long of(int a, int b) {
    return HashCommon.mix((long) a << Integer.SIZE | Integer.toUnsignedLong(b));
  }
}
