package dev.pleat.suite;

import java.util.IdentityHashMap;
import java.util.function.Function;

/**
 * One thread's memory of what a function gave for the very same object. Bulk work meets the same
 * few steps and waypoints millions of times, and hashing them by value would cost as much as the
 * work.
 */
public final class IdentityCache<K, V> {
  private static final int CAPACITY = 20_000;

  private final IdentityHashMap<K, V> known = new IdentityHashMap<>();
  private final Function<K, V> function;

  public IdentityCache(Function<K, V> function) {
    this.function = function;
  }

  public V get(K key) {
    V value = known.get(key);
    if (value == null) {
      if (known.size() == CAPACITY) {
        known.clear();
      }
      value = function.apply(key);
      known.put(key, value);
    }
    return value;
  }
}
