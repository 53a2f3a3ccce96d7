package dev.pleat.csp.process;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.store.Moves;
import dev.pleat.csp.value.Row;
import dev.pleat.csp.value.Value;
import dev.pleat.csp.value.Values;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Gives ids to orders of priority among events. Nothing is above an internal step or tick. */
final class Priorities {
  private sealed interface Priority {}

  /** Sets of events, highest first. The first is level with internal steps. */
  private record Levels(IntList sets) implements Priority {}

  /** The events directly below each. Those ranked, unless maximal, are below internal steps. */
  private record Order(Map<Integer, List<Integer>> below, int ranked, int maximal)
      implements Priority {}

  private final Events events;
  private final Budget budget;
  private final Interner<Priority> priorities = new Interner<>();

  Priorities(Events events, Budget budget) {
    this.events = events;
    this.budget = budget;
  }

  int levels(int... sets) {
    if (sets.length == 0) {
      throw new Mistake("'prioritise' needs at least one set of events");
    }
    return priorities.id(new Levels(IntList.of(sets)));
  }

  int order(Value ranked, Value pairs, Value maximal) {
    Order order = new Order(new HashMap<>(), events.setId(ranked), events.setId(maximal));
    for (Value pair : Values.set(pairs).members()) {
      if (!(pair instanceof Row row && row.kind() == Value.Kind.TUPLE && row.items().length == 2)) {
        throw Values.expected("a pair of events", pair);
      }
      int high = events.id(row.items()[0]);
      int low = events.id(row.items()[1]);
      if (!events.contains(order.ranked(), high) || !events.contains(order.ranked(), low)) {
        throw new Mistake(Values.brief(pair) + " has an event that is not among those prioritised");
      }
      if (events.contains(order.maximal(), low)) {
        throw new Mistake(Values.brief(pair) + " puts a maximal event below another");
      }
      order.below().computeIfAbsent(high, unused -> new IntArrayList()).add(low);
    }
    for (int event : order.below().keySet()) {
      if (below(order, IntArrayList.of(event)).contains(event)) {
        throw new Mistake("the order puts " + events.event(event) + " above itself");
      }
    }
    return priorities.id(order);
  }

  /** Which events may happen in a state with these sorted transitions. */
  IntPredicate allowed(int id, Moves moves) {
    boolean isUrgent = moves.size() > 0 && moves.event(0) < 0;
    IntArrayList offered = new IntArrayList();
    for (int i = 0; i < moves.size(); i++) {
      offered.add(moves.event(i));
    }
    if (priorities.get(id) instanceof Levels levels) {
      int best = isUrgent ? 0 : offered.intStream().map(e -> level(levels, e)).min().orElse(0);
      return event -> level(levels, event) == best || level(levels, event) == levels.sets().size();
    }
    Order order = (Order) priorities.get(id);
    IntSet outranked = below(order, offered);
    return event ->
        !outranked.contains(event)
            && !(isUrgent
                && events.contains(order.ranked(), event)
                && !events.contains(order.maximal(), event));
  }

  /** The index of the first set that has the event, or the number of sets. */
  private int level(Levels levels, int event) {
    int level = 0;
    while (level < levels.sets().size() && !events.contains(levels.sets().getInt(level), event)) {
      level++;
    }
    return level;
  }

  private IntSet below(Order order, IntArrayList due) {
    IntSet found = new IntOpenHashSet();
    while (!due.isEmpty()) {
      for (int low : order.below().getOrDefault(due.popInt(), List.of())) {
        budget.spend(1);
        if (found.add(low)) {
          due.add(low);
        }
      }
    }
    return found;
  }
}
