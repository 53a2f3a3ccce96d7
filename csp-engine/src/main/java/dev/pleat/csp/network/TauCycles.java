package dev.pleat.csp.network;

import static dev.pleat.csp.store.Moves.TAU;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Rules out divergence without exploring a network. On a cycle of taus each component that moves
 * goes round a cycle of its own, by events of tau rules. So drop the rules that need an event on no
 * such cycle, again and again, and see whether any is left.
 */
final class TauCycles {
  private TauCycles() {}

  static boolean areImpossible(Network network) {
    List<Rule> suspects = new ArrayList<>(List.of(network.rules));
    suspects.removeIf(rule -> rule.result != TAU);
    boolean dropped = true;
    while (dropped && !suspects.isEmpty()) {
      List<IntSet> events = new ArrayList<>();
      for (int c = 0; c < network.components.length; c++) {
        events.add(new IntOpenHashSet());
      }
      for (Rule rule : suspects) {
        for (int i = 0; i < rule.components.length; i++) {
          events.get(rule.components[i]).add(rule.events[i]);
        }
      }
      for (int c = 0; c < network.components.length; c++) {
        events.set(c, afterCycles(network.components[c], events.get(c)));
      }
      dropped = suspects.removeIf(rule -> !needsOnly(rule, events));
    }
    return suspects.isEmpty();
  }

  private static boolean needsOnly(Rule rule, List<IntSet> events) {
    for (int i = 0; i < rule.components.length; i++) {
      if (!events.get(rule.components[i]).contains(rule.events[i])) {
        return false;
      }
    }
    return true;
  }

  /** Those of the events that lie on or after a cycle of them, by Kahn's algorithm. */
  private static IntSet afterCycles(Component component, IntSet events) {
    int[] entering = new int[component.states()];
    for (int move = 0; move < component.start(entering.length); move++) {
      if (events.contains(component.event(move))) {
        entering[component.target(move)]++;
      }
    }
    IntArrayList peeled = new IntArrayList();
    for (int state = 0; state < entering.length; state++) {
      if (entering[state] == 0) {
        peeled.add(state);
      }
    }
    while (!peeled.isEmpty()) {
      int state = peeled.popInt();
      for (int move = component.start(state); move < component.start(state + 1); move++) {
        if (events.contains(component.event(move)) && --entering[component.target(move)] == 0) {
          peeled.add(component.target(move));
        }
      }
    }
    IntSet remaining = new IntOpenHashSet();
    for (int state = 0; state < entering.length; state++) {
      for (int move = component.start(state); move < component.start(state + 1); move++) {
        if (entering[state] > 0 && events.contains(component.event(move))) {
          remaining.add(component.event(move));
        }
      }
    }
    return remaining;
  }
}
