package dev.pleat.csp.value;

import dev.pleat.csp.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code Map(K, V)}: all the maps from some of the keys to values. */
public final class MapSet extends SetValue {
  private final SetValue keys;
  private final SetValue values;
  private final Budget budget;

  public MapSet(SetValue keys, SetValue values, Budget budget) {
    super(keys, values);
    this.keys = keys;
    this.values = values;
    this.budget = budget;
  }

  @Override
  public boolean contains(Value value) {
    return value.kind() == Kind.MAP
        && Arrays.stream(Maps.entries(value))
            .map(Values::pair)
            .allMatch(entry -> keys.contains(entry[0]) && values.contains(entry[1]));
  }

  @Override
  public String formula() {
    return "Map(" + keys.formula() + ", " + values.formula() + ")";
  }

  @Override
  public long weight() {
    return 1 + keys.weight() + values.weight();
  }

  @Override
  long bound() {
    if (keys.bound() == INFINITE && values.bound() > 0) {
      return INFINITE;
    }
    long count = 1;
    for (int i = 0; i < Math.min(keys.bound(), Long.SIZE); i++) {
      count = times(count, plus(values.bound(), 1));
    }
    return count;
  }

  @Override
  Value[] list() {
    budget.allocate(bound() * 4);
    List<Value> maps = new ArrayList<>(List.of(Maps.of(List.of())));
    for (Value key : bound() == 1 ? new Value[0] : keys.members()) {
      for (Value map : List.copyOf(maps)) {
        for (Value value : values.members()) {
          maps.add(Maps.with(map, List.of(new Row(Kind.TUPLE, key, value))));
        }
      }
    }
    return maps.toArray(new Value[0]);
  }
}
