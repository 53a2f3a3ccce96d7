package dev.pleat.csp.store;

import java.util.Arrays;

/**
 * Hash-conses tuples of ints: equal tuples get one id, dense from 0. A tuple costs its own ints and
 * about four more, and no object.
 */
public final class IntTuples {
  private int[] items = new int[64];
  private int[] starts = new int[16];
  private int size;
  // Open addressing, at most half full. A slot holds an id plus one, or 0.
  private int[] slots = new int[16];

  /** The id of the tuple made of the first {@code length} ints of {@code tuple}. */
  public int intern(int[] tuple, int length) {
    int mask = slots.length - 1;
    int slot = hash(tuple, 0, length) & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      if (holds(slots[slot] - 1, tuple, length)) {
        return slots[slot] - 1;
      }
    }
    append(tuple, length);
    slots[slot] = size;
    if (2 * size > slots.length) {
      rehash();
    }
    return size - 1;
  }

  public int size() {
    return size;
  }

  /** The sum of all the tuples' lengths. */
  public int totalLength() {
    return starts[size];
  }

  public int length(int id) {
    return starts[id + 1] - starts[id];
  }

  public int get(int id, int index) {
    return items[starts[id] + index];
  }

  public int[] toArray(int id) {
    return Arrays.copyOfRange(items, starts[id], starts[id + 1]);
  }

  private boolean holds(int id, int[] tuple, int length) {
    int start = starts[id];
    if (starts[id + 1] - start != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (items[start + i] != tuple[i]) {
        return false;
      }
    }
    return true;
  }

  private void append(int[] tuple, int length) {
    int start = starts[size];
    if (start + length > items.length) {
      items = Arrays.copyOf(items, start + length + items.length / 2);
    }
    if (size + 2 > starts.length) {
      starts = Arrays.copyOf(starts, starts.length + starts.length / 2);
    }
    System.arraycopy(tuple, 0, items, start, length);
    starts[++size] = start + length;
  }

  private void rehash() {
    slots = new int[2 * slots.length];
    int mask = slots.length - 1;
    for (int id = 0; id < size; id++) {
      int slot = hash(items, starts[id], starts[id + 1]) & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = id + 1;
    }
  }

  private static int hash(int[] ints, int from, int to) {
    int hash = to - from;
    for (int i = from; i < to; i++) {
      hash = (hash ^ ints[i]) * 0x9E3779B1;
      hash ^= hash >>> 15;
    }
    return hash;
  }
}
