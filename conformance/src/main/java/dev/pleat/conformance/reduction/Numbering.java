package dev.pleat.conformance.reduction;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers things in the order in which they are met, which makes it a search's queue too. */
final class Numbering<T> {
  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> items = new ArrayList<>();

  int number(T item) {
    if (numbers.putIfAbsent(item, items.size()) == null) {
      items.add(item);
    }
    return numbers.get(item);
  }

  T get(int number) {
    return items.get(number);
  }

  int size() {
    return items.size();
  }

  List<T> items() {
    return List.copyOf(items);
  }
}
