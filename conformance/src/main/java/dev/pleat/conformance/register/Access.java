package dev.pleat.conformance.register;

import dev.pleat.conformance.register.Semantics.Action;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A shortest way to a symbolic configuration.
 *
 * @param known the number of constants and of distinct data in the word
 */
record Access(List<Action> word, Configuration target, int known) {
  /** What keeping a configuration costs, in steps. */
  private static final int KEEPING = 50;

  /**
   * One for each reachable symbolic configuration. The first is empty, and each prefix of one is
   * another. Every transition is tried on the way, so a faulty automaton is refused here.
   */
  static List<Access> cover(Semantics semantics, Budget budget) {
    int constants = semantics.constants().size();
    List<Access> cover =
        new ArrayList<>(List.of(new Access(List.of(), semantics.initial(), constants)));
    Set<Configuration> seen = new HashSet<>(Set.of(semantics.initial()));
    for (int next = 0; next < cover.size(); next++) {
      Access from = cover.get(next);
      for (int input = 0; input < semantics.inputs(); input++) {
        Patterns patterns = from.patterns(semantics.arity(input), constants, 0);
        budget.spend(patterns.count());
        for (List<Integer> values : patterns) {
          Action action = new Action(input, values);
          Configuration target = semantics.move(from.target, action).target();
          if (seen.add(target.canonical(constants))) {
            budget.spend(KEEPING + from.word.size());
            int known = values.stream().map(value -> value + 1).reduce(from.known, Math::max);
            cover.add(new Access(from.then(List.of(action)), target, known));
          }
        }
      }
    }
    return cover;
  }

  /** The values for what follows, with at most so many that the registers no longer hold. */
  Patterns patterns(int length, int constants, int recalled) {
    Set<Integer> forgotten =
        IntStream.range(constants, known)
            .boxed()
            .filter(value -> !target.registers().contains(value))
            .collect(Collectors.toSet());
    return new Patterns(length, known, forgotten, recalled);
  }

  List<Action> then(List<Action> rest) {
    return Stream.concat(word.stream(), rest.stream()).toList();
  }
}
