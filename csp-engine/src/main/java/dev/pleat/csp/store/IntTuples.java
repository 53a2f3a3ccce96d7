package dev.pleat.csp.store;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Hash-conses tuples of ints: equal tuples get one id, dense from 0. A tuple costs its own ints and
 * about four more, and no object.
 */
public final class IntTuples {
  private int[] items = new int[64];
  private int[] starts = new int[16];
  private int size;
  // Open addressing, at most half full. A slot holds 0, or an id plus one in the bits of idMask.
  // Its other bits are those of the hash, so that a probe seldom has to fetch a tuple that differs.
  private int[] slots = new int[16];
  private int idMask = 63;
  private final BitSet unlisted = new BitSet();
  private int listed;

  /** The id of the tuple made of the first {@code length} ints of {@code tuple}. */
  public int intern(int[] tuple, int length) {
    int mask = slots.length - 1;
    int hash = hash(tuple, 0, length);
    int slot = hash & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int id = (slots[slot] & idMask) - 1;
      if (((slots[slot] ^ hash) & ~idMask) == 0 && holds(id, tuple, length)) {
        return id;
      }
    }
    append(tuple, length);
    listed++;
    if (2 * listed > slots.length || size > idMask) {
      rehash();
    } else {
      slots[slot] = (hash & ~idMask) | size;
    }
    return size - 1;
  }

  /** The id of a tuple that the caller knows to be new, and will never give to {@link #intern}. */
  public int add(int[] tuple, int length) {
    append(tuple, length);
    unlisted.set(size - 1);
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
    slots = new int[2 * listed > slots.length ? 2 * slots.length : slots.length];
    // With room for several times as many ids, it is mostly the slots that run out first.
    idMask = -1 >>> Math.max(1, Integer.numberOfLeadingZeros(size) - 2);
    int mask = slots.length - 1;
    for (int id = unlisted.nextClearBit(0); id < size; id = unlisted.nextClearBit(id + 1)) {
      int hash = hash(items, starts[id], starts[id + 1]);
      int slot = hash & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (hash & ~idMask) | (id + 1);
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
