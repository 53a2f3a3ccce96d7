package dev.pleat.csp.value;

import dev.pleat.csp.value.Value.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A map is a row of pairs, in the order of their keys. */
public final class Maps {
  private static final Comparator<Value> BY_KEY =
      Comparator.comparing(entry -> Values.pair(entry)[0], Values::compare);

  private Maps() {}

  /** Of several pairs with one key, the last counts. */
  public static Value of(List<Value> pairs) {
    Map<Value, Value> byKey = new TreeMap<>(Values::compare);
    for (Value pair : pairs) {
      byKey.put(Values.pair(pair)[0], pair);
    }
    return new Row(Kind.MAP, byKey.values().toArray(new Value[0]));
  }

  public static Value[] entries(Value map) {
    if (map.kind() != Kind.MAP) {
      throw Values.expected("a map", map);
    }
    return ((Row) map).items();
  }

  public static Optional<Value> lookup(Value map, Value key) {
    int index = indexOf(map, key);
    return index < 0 ? Optional.empty() : Optional.of(Values.pair(entries(map)[index])[1]);
  }

  public static Value with(Value map, List<Value> pairs) {
    List<Value> entries = new ArrayList<>(Arrays.asList(entries(map)));
    entries.addAll(pairs);
    return of(entries);
  }

  public static Value without(Value map, Value key) {
    List<Value> entries = new ArrayList<>(Arrays.asList(entries(map)));
    int index = indexOf(map, key);
    if (index >= 0) {
      entries.remove(index);
    }
    return new Row(Kind.MAP, entries.toArray(new Value[0]));
  }

  private static int indexOf(Value map, Value key) {
    return Arrays.binarySearch(entries(map), new Row(Kind.TUPLE, key, key), BY_KEY);
  }

  static String text(Value map) {
    List<String> entries =
        Arrays.stream(entries(map)).map(Values::pair).map(e -> e[0] + " => " + e[1]).toList();
    return entries.isEmpty() ? "(| |)" : "(| " + String.join(", ", entries) + " |)";
  }
}
