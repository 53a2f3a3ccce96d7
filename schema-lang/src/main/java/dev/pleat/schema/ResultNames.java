package dev.pleat.schema;

import dev.pleat.model.Operation;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.schema.Literals.Literal;
import dev.pleat.schema.syntax.Declaration.Definition;
import dev.pleat.schema.syntax.Name;
import dev.pleat.schema.syntax.Phrase;
import dev.pleat.schema.syntax.Term;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The names that a campaign gives to results. It knows enough of their types to choose among
 * overloads; {@link ResultFlow} then checks each use against the calls that really reach it.
 */
final class ResultNames {
  /** Farther than any type that fits. */
  private static final int FAR = 10 * Literals.UNTYPED;

  private final Catalog catalog;
  private final Problems problems;
  private final Map<String, Set<Type>> everywhere = new HashMap<>();
  private final Map<Name, Map<String, Set<Type>>> byDefinition = new HashMap<>();
  private Map<String, Set<Type>> nearby = Map.of();

  ResultNames(List<Definition> definitions, Catalog catalog, Problems problems) {
    this.catalog = catalog;
    this.problems = problems;
    definitions.forEach(this::collect);
  }

  /** Whether the value is a named result, or a list that holds one. */
  static boolean occursIn(Value value) {
    return value instanceof Value.Ref
        || (value instanceof Value.Sequence list
            && list.items().stream().anyMatch(ResultNames::occursIn));
  }

  boolean isEmpty() {
    return everywhere.isEmpty();
  }

  /** Does the work with the definition's own results as the likeliest meaning of their names. */
  <T> T within(Definition definition, Supplier<T> work) {
    Map<String, Set<Type>> outer = nearby;
    nearby = byDefinition.getOrDefault(definition.name(), Map.of());
    try {
      return work.get();
    } finally {
      nearby = outer;
    }
  }

  /** The literal, with each name of a result as a reference to it. */
  Literal resolve(Literal literal) {
    return isEmpty() ? literal : new Literal(literal.place(), resolve(literal.value()));
  }

  private Value resolve(Value value) {
    if (value instanceof Value.Sequence list) {
      return new Value.Sequence(list.items().stream().map(this::resolve).toList());
    }
    return value instanceof Value.Symbol symbol && everywhere.containsKey(symbol.name())
        ? new Value.Ref(symbol.name())
        : value;
  }

  /** As {@link Literals#distance}, but never a misfit, since only the flow can show one. */
  int distance(Value.Ref result, Type wanted) {
    return Math.min(nearest(nearby, result, wanted), FAR + nearest(everywhere, result, wanted));
  }

  private int nearest(Map<String, Set<Type>> types, Value.Ref result, Type wanted) {
    int nearest = 2 * FAR;
    for (Type type : types.getOrDefault(result.name(), Set.of())) {
      nearest = Math.min(nearest, between(type, wanted));
    }
    return nearest;
  }

  boolean fits(Type given, Type wanted) {
    return between(given, wanted) != Literals.MISFIT;
  }

  private int between(Type given, Type wanted) {
    if (given.equals(wanted)) {
      return 0;
    }
    if (catalog.admitsAnything(wanted)) {
      return Literals.UNTYPED + (wanted.equals(Type.Primitive.ANY) ? 0 : 1);
    }
    if (catalog.admitsAnything(given)) {
      return Literals.UNTYPED + 1;
    }
    if (given instanceof Type.ListOf list && wanted instanceof Type.ListOf other) {
      return between(list.item(), other.item());
    }
    if (given instanceof Type.Named named && wanted instanceof Type.Named other) {
      int steps = catalog.ancestry(named.name()).indexOf(other.name());
      return steps < 0 ? Literals.MISFIT : steps;
    }
    return given.equals(Type.Primitive.INTEGER) && wanted.equals(Type.Primitive.DECIMAL)
        ? 1
        : Literals.MISFIT;
  }

  private void collect(Definition definition) {
    Map<String, Set<Type>> own = new HashMap<>();
    Deque<Phrase> pending = new ArrayDeque<>(List.of(definition.body()));
    while (!pending.isEmpty()) {
      Phrase phrase = pending.remove();
      if (phrase instanceof Phrase.Chain chain) {
        pending.addAll(chain.parts());
      } else if (phrase instanceof Phrase.Loop loop) {
        pending.add(loop.body());
      } else if (phrase instanceof Phrase.For binder) {
        pending.add(binder.body());
      } else if (phrase instanceof Phrase.Where where) {
        pending.add(where.body());
      } else if (phrase instanceof Phrase.Reference call
          && call.answer().orElse(null) instanceof Phrase.Open open) {
        open.name().filter(this::isFree).ifPresent(name -> add(own, name.text(), typesOf(call)));
      }
    }
    byDefinition.put(definition.name(), own);
    own.forEach((name, types) -> add(everywhere, name, types));
  }

  static void add(Map<String, Set<Type>> all, String name, Set<Type> types) {
    all.computeIfAbsent(name, key -> new HashSet<>()).addAll(types);
  }

  private boolean isFree(Name name) {
    boolean instance = catalog.instance(name.text()).isPresent();
    boolean literal =
        Set.of("true", "false", "null").contains(name.text())
            || catalog.model().enumerations().stream()
                .anyMatch(each -> each.literals().contains(name.text()));
    if (instance || literal) {
      problems.report(
          name.place(),
          "'"
              + name.text()
              + "' is "
              + (instance ? "an instance" : "a literal")
              + ", so it cannot name a result",
          "choose another name");
    }
    return !instance && !literal;
  }

  /** The results of the operations that the call's receiver, name and number of arguments allow. */
  private Set<Type> typesOf(Phrase.Reference call) {
    Set<Type> types = new HashSet<>();
    List<Term> path = call.path();
    if (path.get(path.size() - 1) instanceof Term.Word last) {
      String name = last.name().text();
      List<Operation> candidates = catalog.operations(name);
      if (path.size() > 1 && path.get(0) instanceof Term.Word first) {
        candidates =
            catalog
                .instance(first.name().text())
                .map(each -> catalog.overloads(each.className(), name))
                .orElse(candidates);
      }
      for (Operation operation : candidates) {
        if (call.arguments()
            .map(terms -> terms.size() == operation.parameters().size())
            .orElse(true)) {
          operation.result().ifPresent(types::add);
        }
      }
    }
    return types;
  }
}
