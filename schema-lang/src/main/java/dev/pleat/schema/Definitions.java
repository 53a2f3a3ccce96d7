package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.model.Avoided;
import dev.pleat.model.Names;
import dev.pleat.model.WaypointPattern;
import dev.pleat.schema.syntax.Declaration.Definition;
import dev.pleat.schema.syntax.Limits;
import dev.pleat.schema.syntax.Name;
import dev.pleat.schema.syntax.Phrase;
import dev.pleat.schema.syntax.Phrase.Reference;
import dev.pleat.schema.syntax.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Checks groups and schemas, in two passes. The first visits each, and finds wrong names, cycles
 * and too deep nesting. The second builds the schemas, so it asks for the values of a wildcard only
 * where one is a waypoint, and not in a group that is merely avoided.
 */
final class Definitions {
  private final List<Definition> all;
  private final References references;
  private final Problems problems;
  private final Map<String, Definition> byName = new LinkedHashMap<>();
  private final List<Definition> trail = new ArrayList<>();
  private final IdentityHashMap<Definition, Integer> heights = new IdentityHashMap<>();
  private final IdentityHashMap<Reference, Definition> soundUses = new IdentityHashMap<>();
  private final IdentityHashMap<Definition, Optional<Expression>> bodies = new IdentityHashMap<>();

  Definitions(List<Definition> all, References references, Problems problems) {
    this.all = all;
    this.references = references;
    this.problems = problems;
    Map<String, Name> seen = new HashMap<>();
    for (Definition definition : all) {
      if (problems.isFirst(definition.name(), "name", seen)) {
        byName.put(definition.name().text(), definition);
      }
    }
  }

  /** The schemas that have no errors, in file order. */
  List<Schema> schemas() {
    all.forEach(definition -> visit(definition, 0));
    List<Schema> schemas = new ArrayList<>();
    for (Definition definition : all) {
      if (!definition.isGroup()) {
        Name name = definition.name();
        Avoided avoided = avoided(definition);
        body(definition)
            .ifPresent(body -> schemas.add(new Schema(name.text(), name.place(), body, avoided)));
      }
    }
    return schemas;
  }

  private Optional<Definition> named(Reference reference) {
    return reference.alone().orElse(null) instanceof Term.Word word
        ? Optional.ofNullable(byName.get(word.name().text()))
        : Optional.empty();
  }

  /** Gives the height of the definition's tree, with the trees that it names put in place. */
  private int visit(Definition definition, int depth) {
    Integer height = heights.get(definition);
    if (height == null) {
      trail.add(definition);
      height = visit(definition.body(), depth);
      trail.remove(trail.size() - 1);
      heights.put(definition, height);
    }
    return height;
  }

  private int visit(Phrase phrase, int depth) {
    Limits.NESTING.check(depth, phrase.place());
    int height = 0;
    if (phrase instanceof Phrase.Chain chain) {
      for (Phrase part : chain.parts()) {
        height = Math.max(height, 1 + visit(part, depth + 1));
      }
    } else if (phrase instanceof Phrase.Loop loop) {
      checkBounds(loop);
      height = 1 + visit(loop.body(), depth + 1);
    } else if (phrase instanceof Reference reference) {
      Definition used = named(reference).orElse(null);
      if (used == null) {
        open(reference);
      } else if (mayUse(used, reference)) {
        soundUses.put(reference, used);
        height = 1 + visit(used, depth + 1);
      }
    }
    Limits.NESTING.check(depth + (long) height, phrase.place());
    return height;
  }

  private List<WaypointPattern> open(Reference reference) {
    return problems.attempt(() -> references.open(reference, byName.keySet())).orElse(List.of());
  }

  private void checkBounds(Phrase.Loop loop) {
    if (loop.min().max(loop.max()).compareTo(BigInteger.valueOf(Limits.LOOP_BOUND.most())) > 0) {
      throw Limits.LOOP_BOUND.exceededAt(loop.bounds());
    }
    if (loop.min().compareTo(loop.max()) > 0) {
      problems.report(
          loop.bounds(),
          "the lower bound of this loop is above its upper bound",
          "did you mean ^{" + loop.max() + ".." + loop.min() + "}?");
    }
  }

  private boolean mayUse(Definition used, Reference use) {
    String name = used.name().text();
    if (use.answer().isPresent()) {
      problems.report(
          use.answer().get().place(),
          "'" + name + "' is a " + kind(used) + ", and only a call has an answer",
          "write the answer after each of its calls");
      return false;
    }
    for (int i = 0; i < trail.size(); i++) {
      if (trail.get(i).name().equals(used.name())) {
        reportCycle(used, trail.subList(i + 1, trail.size()), use);
        return false;
      }
    }
    if (!used.avoided().isEmpty()) {
      problems.report(
          use.place(),
          "the schema '" + name + "' has 'avoiding', so it cannot be part of another",
          "move its steps to a schema of their own, and use that in both");
      return false;
    }
    return true;
  }

  private void reportCycle(Definition used, List<Definition> between, Reference use) {
    String name = used.name().text();
    List<String> names = between.stream().map(each -> each.name().text()).toList();
    problems.report(
        use.place(),
        "the %s '%s' refers to itself%s"
            .formatted(kind(used), name, names.isEmpty() ? "" : ", through " + Wording.some(names)),
        references.isOperation(name)
            ? "for the operation of this name, write *." + Names.spell(name)
            : "rename it, or repeat with a loop such as ^{1..3}");
  }

  private static String kind(Definition definition) {
    return definition.isGroup() ? "group" : "schema";
  }

  private Optional<Expression> body(Definition definition) {
    if (!bodies.containsKey(definition)) {
      bodies.put(definition, problems.attempt(() -> build(definition.body())));
    }
    return bodies.getOrDefault(definition, Optional.empty());
  }

  private Expression build(Phrase phrase) {
    if (phrase instanceof Phrase.Chain chain) {
      List<Expression> parts = problems.each(chain.parts(), this::build);
      return switch (chain.operator()) {
        case SEQUENCE -> new Expression.Sequence(chain.place(), parts);
        case INTERLEAVING -> new Expression.Interleaving(chain.place(), parts);
        case CHOICE -> new Expression.Alternatives(chain.place(), parts);
      };
    }
    if (phrase instanceof Phrase.Loop loop) {
      return new Expression.Loop(
          loop.place(), build(loop.body()), loop.min().intValue(), loop.max().intValue());
    }
    Reference reference = (Reference) phrase;
    if (named(reference).isEmpty()) {
      return new Expression.Waypoints(
          reference.place(), references.closed(reference, byName.keySet()));
    }
    Definition used = soundUses.get(reference);
    if (used == null) {
      throw Problems.explained();
    }
    return new Expression.Named(
        reference.place(), used.name().text(), body(used).orElseThrow(Problems::explained));
  }

  private Avoided avoided(Definition schema) {
    boolean everyInput = false;
    List<WaypointPattern> patterns = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Reference item : schema.avoided()) {
      if (item.alone().orElse(null) instanceof Term.Wildcard && item.answer().isEmpty()) {
        everyInput = true;
      } else {
        try {
          avoid(item, item, seen, patterns);
        } catch (InvalidInputException e) {
          problems.report(e);
        }
      }
    }
    return new Avoided(everyInput, patterns);
  }

  /** Adds the patterns of a phrase that {@code item} of an {@code avoiding} clause leads to. */
  private void avoid(Phrase phrase, Reference item, Set<String> seen, List<WaypointPattern> into) {
    if (phrase instanceof Phrase.Chain chain && chain.operator() == Phrase.Operator.CHOICE) {
      for (Phrase part : chain.parts()) {
        avoid(part, item, seen, into);
      }
      return;
    }
    if (!(phrase instanceof Reference reference)) {
      throw new InvalidInputException(
          item.place(),
          "only single calls and events can be avoided, and this has sequences",
          "list its calls, or put them in a group");
    }
    if (reference.answer().isPresent()) {
      throw new InvalidInputException(
          item.answer().map(Phrase.Demand::place).orElse(item.place()),
          "an answer cannot be avoided, since the system chooses it",
          item.answer().isPresent()
              ? "avoid the call itself"
              : "it has one on line " + reference.place().line());
    }
    Definition used = named(reference).orElse(null);
    if (used == null) {
      into.addAll(open(reference));
    } else if ((reference.equals(item) || soundUses.containsKey(reference))
        && seen.add(used.name().text())) {
      avoid(used.body(), item, seen, into);
    }
  }
}
