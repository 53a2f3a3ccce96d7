package dev.pleat.csp.network;

import java.util.Arrays;

/** Gives packed states ids, dense from 0. A state costs its own longs and about two ints. */
final class PackedStates {
  private final int width;
  private long[] states;
  private int size;
  // Open addressing. A slot is 0, or has an id plus one in the bits of the table's mask and more of
  // the state's hash in the others, so that a probe seldom looks at a wrong state.
  private int[] slots = new int[16];

  PackedStates(int width) {
    this.width = width;
    states = new long[8 * width];
  }

  int size() {
    return size;
  }

  /** The states in the order of their ids. What an array holds stays as it is when more come. */
  long[] states() {
    return states;
  }

  int intern(long[] from, int offset) {
    int hash = (int) hash(from, offset, width);
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~mask) == 0 && holds((entry & mask) - 1, from, offset)) {
        return (entry & mask) - 1;
      }
      slot = (slot + 1) & mask;
    }
    if ((size + 1) * width > states.length) {
      states = Arrays.copyOf(states, (size + size / 2) * width);
    }
    copy(from, offset, states, size * width, width);
    slots[slot] = (hash & ~mask) | ++size;
    if (size > slots.length / 8 * 5) {
      rehash();
    }
    return size - 1;
  }

  static long hash(long[] states, int offset, int width) {
    long hash = states[offset];
    for (int i = 1; i < width; i++) {
      hash = mix(hash) + states[offset + i];
    }
    return mix(mix(hash));
  }

  /** Most states are one long, for which a call of {@code arraycopy} costs more than the copy. */
  static void copy(long[] from, int offset, long[] to, int at, int width) {
    to[at] = from[offset];
    for (int i = 1; i < width; i++) {
      to[at + i] = from[offset + i];
    }
  }

  private static long mix(long bits) {
    long product = bits * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 32;
  }

  private boolean holds(int id, long[] from, int offset) {
    long difference = states[id * width] ^ from[offset];
    for (int i = 1; i < width; i++) {
      difference |= states[id * width + i] ^ from[offset + i];
    }
    return difference == 0;
  }

  private void rehash() {
    slots = new int[2 * slots.length];
    int mask = slots.length - 1;
    for (int id = 0; id < size; id++) {
      int hash = (int) hash(states, id * width, width);
      int slot = hash & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (hash & ~mask) | (id + 1);
    }
  }
}
