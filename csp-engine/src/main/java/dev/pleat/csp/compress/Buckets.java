package dev.pleat.csp.compress;

import java.util.function.IntUnaryOperator;

/** The numbers below a count, grouped by key with a counting sort. */
final class Buckets {
  private final int[] starts;
  private final int[] items;

  Buckets(int count, int keys, IntUnaryOperator keyOf) {
    starts = new int[keys + 1];
    items = new int[count];
    for (int item = 0; item < count; item++) {
      starts[keyOf.applyAsInt(item)]++;
    }
    for (int key = 1; key <= keys; key++) {
      starts[key] += starts[key - 1];
    }
    for (int item = count - 1; item >= 0; item--) {
      items[--starts[keyOf.applyAsInt(item)]] = item;
    }
  }

  int start(int key) {
    return starts[key];
  }

  int end(int key) {
    return starts[key + 1];
  }

  int item(int index) {
    return items[index];
  }
}
