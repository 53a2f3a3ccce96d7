package dev.pleat.expander;

import dev.pleat.model.Choice;
import dev.pleat.schema.Expression;
import dev.pleat.schema.Schema;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns schemas into families. */
public final class Expander {
  private Expander() {}

  /**
   * The family of a schema.
   *
   * @param order orders purposes of one length, by their first differing choice; choices that it
   *     finds equal stay in the order in which the schema first has them
   * @throws dev.pleat.diagnostic.InvalidInputException if the schema has no purpose
   * @throws dev.pleat.diagnostic.LimitException if the automaton or its counts are too large
   */
  public static Family expand(Schema schema, Comparator<Choice> order) {
    return expand(schema, order, Limits.DEFAULT);
  }

  /**
   * For a schema whose automaton is too large: its family without the costly conditions of the
   * outermost {@code where}, and a test for those. Empty if there is no such {@code where}. It
   * throws as {@link #expand} does.
   */
  public static Optional<Relaxed> relax(Schema schema, Comparator<Choice> order) {
    return new Translator(schema, Limits.DEFAULT).relax(order);
  }

  /** Whether a {@code for} occurs in the schema, or in one that it names. */
  public static boolean hasVariables(Schema schema) {
    Set<Expression> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Expression> waiting = new ArrayDeque<>(List.of(schema.body()));
    while (!waiting.isEmpty() && !(waiting.element() instanceof Expression.For)) {
      Scopes.partsOf(waiting.remove()).stream().filter(seen::add).forEach(waiting::add);
    }
    return !waiting.isEmpty();
  }

  static Family expand(Schema schema, Comparator<Choice> order, Limits limits) {
    Automaton automaton = new Translator(schema, limits).translate(order);
    return new Family(automaton, schema.body().place(), limits);
  }
}
