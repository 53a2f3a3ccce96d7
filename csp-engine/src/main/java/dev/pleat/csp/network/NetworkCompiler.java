package dev.pleat.csp.network;

import static dev.pleat.csp.network.Component.DONE;
import static dev.pleat.csp.store.Moves.TAU;
import static dev.pleat.csp.store.Moves.TICK;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.process.Machine;
import dev.pleat.csp.process.Structure;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a tree of static operators into components and rules, from the leaves up.
 *
 * <p>A component terminates by an internal step, and the whole ticks once all have. The machine has
 * one more tau for each inner parallel that ends, which no model of CSP can see.
 */
public final class NetworkCompiler {
  private static final long MAX_STEPS = 5_000_000;

  private final Machine machine;
  private final Structure structure;
  private final Budget budget;
  private final List<Component> components = new ArrayList<>();

  private NetworkCompiler(Machine machine, Budget budget) {
    this.machine = machine;
    this.structure = machine.structure();
    this.budget = budget;
  }

  /**
   * Empty if the term is no network or is too large to compile. So too if a component on its own
   * meets a mistake or a limit, since the whole may never let it get there.
   */
  public static Optional<Network> compile(Machine machine, Budget budget, int term) {
    NetworkCompiler compiler = new NetworkCompiler(machine, budget);
    if (!compiler.isNetwork(term)) {
      return Optional.empty();
    }
    try {
      return Optional.of(budget.run(() -> budget.apart(MAX_STEPS, () -> compiler.network(term))));
    } catch (NotCompilable | Mistake | InvalidInputException | LimitException e) {
      return Optional.empty();
    }
  }

  private boolean isNetwork(int term) {
    int inner = term;
    while (structure.isRelabelling(inner)) {
      inner = structure.operand(inner, 0);
    }
    return structure.isParallel(inner);
  }

  private Network network(int term) {
    // An attempt that runs out of stack is made again.
    components.clear();
    List<Rule> rules = rules(term);
    rules.replaceAll(rule -> rule.result == DONE ? rule.giving(TICK) : rule);
    return new Network(components, rules, budget);
  }

  private List<Rule> rules(int term) {
    budget.enter();
    try {
      if (!isNetwork(term)) {
        return component(term);
      }
      List<Rule> first = rules(structure.operand(term, 0));
      budget.spend(first.size());
      return structure.isParallel(term)
          ? parallel(term, first, rules(structure.operand(term, 1)))
          : relabel(term, first);
    } finally {
      budget.leave();
    }
  }

  private List<Rule> component(int term) {
    Component component = new Component(machine, term);
    List<Rule> rules = new ArrayList<>();
    for (int event : component.events()) {
      Rule rule = Rule.alone(components.size(), event);
      rules.add(event == TICK ? rule.giving(TAU) : rule);
    }
    components.add(component);
    return rules;
  }

  private List<Rule> parallel(int term, List<Rule> left, List<Rule> right) {
    List<Rule> rules = new ArrayList<>();
    Int2ObjectOpenHashMap<List<Rule>> waiting = new Int2ObjectOpenHashMap<>();
    budget.spend(right.size());
    for (Rule rule : right) {
      if (rule.result == DONE || (rule.result >= 0 && structure.needsLeft(term, rule.result))) {
        waiting.putIfAbsent(rule.result, new ArrayList<>());
        waiting.get(rule.result).add(rule);
      } else {
        rules.add(rule);
      }
    }
    for (Rule rule : left) {
      int[] partners = partners(term, rule.result);
      if (partners.length == 0) {
        rules.add(rule);
      }
      Rule joint = rule.result >= 0 && structure.isLinked(term) ? rule.giving(TAU) : rule;
      for (int event : partners) {
        for (Rule partner : waiting.getOrDefault(event, List.of())) {
          budget.allocate(rule.components.length + (long) partner.components.length);
          rules.add(joint.with(partner));
        }
      }
    }
    return rules;
  }

  private int[] partners(int parallel, int event) {
    return switch (event) {
      case DONE -> new int[] {DONE};
      case TAU -> new int[0];
      default -> structure.partners(parallel, event);
    };
  }

  private List<Rule> relabel(int term, List<Rule> inner) {
    List<Rule> rules = new ArrayList<>();
    for (Rule rule : inner) {
      if (rule.result < 0) {
        rules.add(rule);
      } else {
        for (int image : structure.images(term, rule.result)) {
          budget.allocate(1);
          rules.add(rule.giving(image));
        }
      }
    }
    return rules;
  }
}
