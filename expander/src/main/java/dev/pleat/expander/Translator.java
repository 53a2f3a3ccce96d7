package dev.pleat.expander;

import static dev.pleat.expander.Store.EMPTY_WORD;
import static dev.pleat.expander.Store.NOTHING;
import static java.util.Objects.requireNonNull;

import dev.pleat.model.Choice;
import dev.pleat.model.WaypointPattern;
import dev.pleat.schema.Expression;
import dev.pleat.schema.Schema;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Builds a schema's automaton from the leaves up, each subexpression once and without recursion.
 */
final class Translator {
  /** A translated subexpression, and the most waypoints in one of its sequences. */
  private record Built(int state, long longest) {}

  private final Schema schema;
  private final Budget budget;
  private final Alphabet alphabet = new Alphabet();
  private final Store store;
  private final Operators operators;
  private final IdentityHashMap<Expression, Built> built = new IdentityHashMap<>();

  Translator(Schema schema, Limits limits) {
    this.schema = schema;
    budget = new Budget(limits, schema.place());
    store = new Store(budget);
    operators = new Operators(store, alphabet, budget);
  }

  Automaton translate(Comparator<Choice> order) {
    Deque<Expression> waiting = new ArrayDeque<>(List.of(schema.body()));
    while (!waiting.isEmpty()) {
      Expression next = waiting.element();
      if (built.containsKey(next)) {
        waiting.pop();
      } else if (!awaitParts(next, waiting)) {
        budget.blame(next.place());
        built.put(next, build(next));
      }
    }
    int start = store.withoutEmptyWord(resultOf(schema.body()).state);
    if (start == NOTHING) {
      throw Emptiness.explain(schema, part -> resultOf(part).state);
    }
    int[] renamed = alphabet.sort(order);
    return new Automaton(store, start, alphabet, letter -> renamed[letter]);
  }

  /** The subexpressions on which the expression's sequences depend. */
  static List<Expression> partsOf(Expression expression) {
    if (expression instanceof Expression.Named named) {
      return List.of(named.body());
    }
    if (expression instanceof Expression.Loop loop) {
      return loop.max() == 0 || loop.min() > loop.max() ? List.of() : List.of(loop.body());
    }
    if (expression instanceof Expression.Sequence sequence) {
      return sequence.parts();
    }
    if (expression instanceof Expression.Interleaving interleaving) {
      return interleaving.parts();
    }
    return expression instanceof Expression.Alternatives choice ? choice.parts() : List.of();
  }

  /** Puts the parts that are not built yet in line, leftmost first, and says if there were any. */
  private boolean awaitParts(Expression expression, Deque<Expression> waiting) {
    List<Expression> parts = partsOf(expression);
    int before = waiting.size();
    for (int i = parts.size() - 1; i >= 0; i--) {
      if (!built.containsKey(parts.get(i))) {
        waiting.push(parts.get(i));
      }
    }
    return waiting.size() > before;
  }

  private Built resultOf(Expression expression) {
    return requireNonNull(built.get(expression));
  }

  private Built build(Expression expression) {
    if (expression instanceof Expression.Waypoints waypoints) {
      return new Built(anyOf(waypoints.patterns()), 1);
    }
    List<Expression> parts = partsOf(expression);
    int[] states = new int[parts.size()];
    long longest = 0;
    long total = 0;
    for (int i = 0; i < states.length; i++) {
      Built part = resultOf(parts.get(i));
      states[i] = part.state;
      longest = Math.max(longest, part.longest);
      total += part.longest;
    }
    if (expression instanceof Expression.Named || expression instanceof Expression.Alternatives) {
      return new Built(operators.alternatives(states), longest);
    }
    if (expression instanceof Expression.Loop loop) {
      budget.checkLength(longest * loop.max());
      int state = operators.loop(operators.alternatives(states), loop.min(), loop.max());
      return new Built(state, longest * loop.max());
    }
    budget.checkLength(total);
    boolean inOrder = expression instanceof Expression.Sequence;
    return new Built(inOrder ? operators.sequence(states) : operators.interleaving(states), total);
  }

  private int anyOf(List<WaypointPattern> patterns) {
    int[] states = new int[patterns.size()];
    for (int i = 0; i < states.length; i++) {
      states[i] = chain(Spelling.of(patterns.get(i)));
    }
    return operators.alternatives(states);
  }

  /** One state for each position, with an edge to the next for each of its choices. */
  private int chain(List<List<Choice>> positions) {
    int state = EMPTY_WORD;
    for (int i = positions.size() - 1; i >= 0; i--) {
      int[] letters = lettersOf(positions.get(i));
      for (int j = 0; j < letters.length; j++) {
        if (j == 0 || letters[j] != letters[j - 1]) {
          store.edge(letters[j], state);
        }
      }
      state = store.close(false);
    }
    return state;
  }

  private int[] lettersOf(List<Choice> choices) {
    budget.checkChoices(choices.size());
    int[] letters = new int[choices.size()];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = alphabet.intern(choices.get(i));
      budget.checkChoices(alphabet.size());
    }
    Arrays.sort(letters);
    return letters;
  }
}
