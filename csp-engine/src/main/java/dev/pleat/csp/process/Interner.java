package dev.pleat.csp.process;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives equal objects one id, dense from 0. Unlike the {@code Numbering} of the model it boxes no
 * id, since a process may have an object here for each of its states.
 */
final class Interner<T> {
  private final List<T> items = new ArrayList<>();
  // Open addressing, at most 3/4 full. A slot holds 0, or a hash above an id plus one. So a probe
  // seldom fetches an item that differs, and growing fetches none.
  private long[] slots = new long[16];

  int id(T item) {
    int hash = HashCommon.mix(item.hashCode());
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int id = (int) slots[slot] - 1;
      if (hashIn(slots[slot]) == hash && items.get(id).equals(item)) {
        return id;
      }
    }
    items.add(item);
    slots[slot] = (long) hash << Integer.SIZE | items.size();
    if (4L * items.size() > 3L * slots.length) {
      grow();
    }
    return items.size() - 1;
  }

  T get(int id) {
    return items.get(id);
  }

  private static int hashIn(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  private void grow() {
    long[] larger = new long[2 * slots.length];
    int mask = larger.length - 1;
    for (long entry : slots) {
      if (entry != 0) {
        int slot = hashIn(entry) & mask;
        while (larger[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        larger[slot] = entry;
      }
    }
    slots = larger;
  }
}
