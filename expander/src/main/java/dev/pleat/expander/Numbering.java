package dev.pleat.expander;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers things from 0, in the order in which they come. */
final class Numbering<T> {
  private final List<T> things = new ArrayList<>();
  private final Map<T, Integer> numbers = new HashMap<>();

  int of(T thing) {
    Integer known = numbers.putIfAbsent(thing, things.size());
    if (known != null) {
      return known;
    }
    things.add(thing);
    return things.size() - 1;
  }

  T get(int number) {
    return things.get(number);
  }

  int size() {
    return things.size();
  }
}
