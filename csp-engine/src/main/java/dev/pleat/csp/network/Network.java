package dev.pleat.csp.network;

import static dev.pleat.csp.store.Moves.TICK;

import dev.pleat.csp.limit.Budget;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * Components and the rules by which they move together. A state is the components' states packed
 * into longs, and the first is all zeros. It never changes, so threads may share it.
 */
public final class Network {
  private static final double MAX_MOVES_OF_A_STATE = 200_000;

  final Component[] components;
  final Rule[] rules;
  final Field[] fields;

  /** The last field, which is 1 once the whole has ticked. */
  final Field terminated;

  /**
   * Each rule is led by its component that is least often ready for it, and is tried only when that
   * one is. For a component and a state, this has pairs of a rule and the component's next state.
   */
  final int[][][] led;

  Network(List<Component> components, List<Rule> rules, Budget budget) {
    this.components = components.toArray(new Component[0]);
    this.rules = rules.toArray(new Rule[0]);
    fields = new Field[components.size()];
    Field last = new Field(0, 0, 0);
    for (int c = 0; c < fields.length; c++) {
      last = last.next(components.get(c).states());
      fields[c] = last;
    }
    boolean mayTick = false;
    double moves = 0;
    List<Int2ObjectOpenHashMap<IntArrayList>> rulesByEvent = new ArrayList<>();
    for (int c = 0; c < fields.length; c++) {
      rulesByEvent.add(new Int2ObjectOpenHashMap<>());
    }
    for (int r = 0; r < rules.size(); r++) {
      Rule rule = rules.get(r);
      mayTick |= rule.result == TICK;
      moves += branching(rule);
      int leader = leader(rule);
      Int2ObjectOpenHashMap<IntArrayList> byEvent = rulesByEvent.get(rule.components[leader]);
      byEvent.putIfAbsent(rule.events[leader], new IntArrayList(1));
      byEvent.get(rule.events[leader]).add(r);
    }
    if (moves > MAX_MOVES_OF_A_STATE || moves * (last.word() + 1) > 10 * MAX_MOVES_OF_A_STATE) {
      throw new NotCompilable();
    }
    terminated = last.next(mayTick ? 2 : 1);
    led = new int[fields.length][][];
    for (int c = 0; c < fields.length; c++) {
      led[c] = index(components.get(c), rulesByEvent.get(c), budget);
    }
  }

  /** The number of longs in a state. */
  int width() {
    return terminated.word() + 1;
  }

  /** Whether the tables alone show that no state diverges. If they do not, it is still possible. */
  public boolean isPlainlyDivergenceFree() {
    return TauCycles.areImpossible(this);
  }

  private double branching(Rule rule) {
    double product = 1;
    for (int i = 0; i < rule.components.length; i++) {
      product *= components[rule.components[i]].branching(rule.events[i]);
    }
    return product;
  }

  private int leader(Rule rule) {
    int best = 0;
    for (int i = 1; i < rule.components.length; i++) {
      if (components[rule.components[i]].share(rule.events[i])
          < components[rule.components[best]].share(rule.events[best])) {
        best = i;
      }
    }
    return best;
  }

  private static int[][] index(
      Component component, Int2ObjectOpenHashMap<IntArrayList> rulesByEvent, Budget budget) {
    int[][] index = new int[component.states()][];
    IntArrayList pairs = new IntArrayList();
    for (int state = 0; state < index.length; state++) {
      pairs.clear();
      for (int move = component.start(state); move < component.start(state + 1); move++) {
        IntArrayList rules = rulesByEvent.get(component.event(move));
        for (int i = 0; rules != null && i < rules.size(); i++) {
          budget.spend(1);
          pairs.add(rules.getInt(i));
          pairs.add(component.target(move));
        }
      }
      index[state] = pairs.toIntArray();
    }
    return index;
  }
}
