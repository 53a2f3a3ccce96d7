package dev.pleat.generator;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/** A set of pairs of a node and a purpose's state: a bit each, in words made as they are needed. */
final class PairSet {
  private final Long2LongOpenHashMap words = new Long2LongOpenHashMap();
  private int size;

  boolean add(int node, int state) {
    long key = (long) (node >>> 6) << 24 | state;
    long word = words.get(key);
    long bit = 1L << node;
    if ((word & bit) != 0) {
      return false;
    }
    words.put(key, word | bit);
    size++;
    return true;
  }

  int size() {
    return size;
  }
}
