package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.model.Instance;
import dev.pleat.model.Names;
import dev.pleat.model.Operation;
import dev.pleat.model.Parameter;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.schema.Literals.Literal;
import dev.pleat.schema.syntax.Declaration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The values that a campaign gives each parameter. */
final class ParameterValues {
  private final Catalog catalog;
  private final Literals literals;
  private final Problems problems;
  private final Map<Scope, Line> lines = new HashMap<>();
  private final Map<Position, Set<Value>> written = new HashMap<>();

  /** A parameter of an operation, counted from 0. */
  record Position(Operation operation, int index) {
    Parameter parameter() {
      return operation.parameters().get(index);
    }

    @Override
    public String toString() {
      return Names.spell(operation.name()) + "." + Names.spell(parameter().name());
    }
  }

  /** A line holds for a class and its subclasses, whatever their overrides call the parameter. */
  private record Scope(
      String className, boolean namesClass, String operation, List<Type> types, int index) {
    Scope(String className, boolean namesClass, Position at) {
      this(
          className,
          namesClass,
          at.operation().name(),
          at.operation().parameterTypes(),
          at.index());
    }
  }

  private record Line(Place place, List<Value> values) {}

  ParameterValues(Catalog catalog, Literals literals, Problems problems) {
    this.catalog = catalog;
    this.literals = literals;
    this.problems = problems;
  }

  /** Gives each value of a line to those of its targets that admit it. There must be one. */
  void define(Declaration.Values line, Optional<String> className, List<Position> targets) {
    List<Literal> set = literals.set(line.set());
    Position first = targets.get(0);
    boolean wrong = false;
    for (Literal literal : set) {
      if (targets.stream().noneMatch(target -> admits(target, literal))) {
        problems.report(literals.misfit(literal, first.parameter().type(), first.toString()));
        wrong = true;
      }
    }
    if (wrong) {
      throw Problems.explained();
    }
    for (Position target : targets) {
      List<Value> values =
          arguments(target, set.stream().filter(each -> admits(target, each)).toList());
      Scope scope =
          new Scope(className.orElse(target.operation().owner()), className.isPresent(), target);
      Line earlier =
          values.isEmpty() ? null : lines.putIfAbsent(scope, new Line(line.place(), values));
      if (earlier != null) {
        throw ValuesLines.repeated(line, earlier.place());
      }
    }
  }

  /** Gives the parameter these values unless a line has given it some, and tells whether it did. */
  boolean suggest(Position position, List<Value> values) {
    return declared(position).isEmpty()
        && lines.putIfAbsent(
                new Scope(position.operation().owner(), false, position),
                new Line(Place.ofFile(""), values))
            == null;
  }

  /** The arguments for values that a call writes, which the parameter admits. */
  List<Value> write(Position position, List<Literal> set) {
    List<Value> values = arguments(position, set);
    written.computeIfAbsent(position, key -> new HashSet<>()).addAll(values);
    return values;
  }

  /** What {@code *} stands for in a call on an instance of the class. */
  List<Value> wildcard(String className, Position position, Place place) {
    List<Value> values = declared(className, position);
    if (!values.isEmpty()) {
      return values;
    }
    Type type = position.parameter().type();
    if (problems.doubts(position.operation().name())
        || problems.doubts(position.parameter().name())
        || (type instanceof Type.Named named && problems.excuses(named.name()))) {
      throw Problems.explained();
    }
    if (type instanceof Type.Named named && catalog.model().findClass(named.name()).isPresent()) {
      throw noInstances(named.name(), " to pass as " + position, place);
    }
    boolean shared =
        catalog.operations(position.operation().name()).stream()
            .anyMatch(other -> !other.owner().equals(position.operation().owner()));
    String target = (shared ? Names.spell(position.operation().owner()) + "." : "") + position;
    throw new InvalidInputException(
        place,
        position + " has no values to choose from",
        "add a line such as: values " + target + " = {" + examples(type) + "}");
  }

  InvalidInputException noInstances(String className, String purpose, Place place) {
    if (problems.has(Problems.Gap.INSTANCES) || problems.has(Problems.Gap.MODEL)) {
      return Problems.explained();
    }
    return new InvalidInputException(
        place,
        Names.spell(className) + " has no instances" + purpose,
        "add a line such as: instances a, b : " + Names.spell(className));
  }

  /** What {@code *} can stand for, on whichever instance. */
  Set<Value> declared(Position position) {
    Operation operation = position.operation();
    List<String> receivers =
        catalog.model().instances().stream()
            .map(Instance::className)
            .distinct()
            .filter(each -> catalog.overloads(each, operation.name()).contains(operation))
            .toList();
    Set<Value> values = new LinkedHashSet<>();
    for (String className : receivers.isEmpty() ? List.of(operation.owner()) : receivers) {
      values.addAll(declared(className, position));
    }
    return values;
  }

  /** The declared values, then those of the type: the order in which values are tried. */
  List<Value> ranked(Position position) {
    Set<Value> values = declared(position);
    values.addAll(catalog.valuesOf(position.parameter().type()));
    return List.copyOf(values);
  }

  List<Value> all(Operation operation, int index, Comparator<Value> order) {
    Position position = new Position(operation, index);
    Set<Value> values = declared(position);
    List<Value> others = new ArrayList<>(written.getOrDefault(position, Set.of()));
    others.removeIf(ResultNames::occursIn);
    others.sort(order);
    values.addAll(others);
    return List.copyOf(values);
  }

  /** A line that names the nearest class wins, then one that names none, then the type. */
  private List<Value> declared(String className, Position position) {
    for (boolean namesClass : new boolean[] {true, false}) {
      for (String ancestor : catalog.ancestry(className)) {
        Line line = lines.get(new Scope(ancestor, namesClass, position));
        if (line != null) {
          return line.values();
        }
      }
    }
    return catalog.valuesOf(position.parameter().type());
  }

  private boolean admits(Position position, Literal literal) {
    return literals.distance(literal.value(), position.parameter().type()) != Literals.MISFIT;
  }

  private List<Value> arguments(Position position, List<Literal> set) {
    return set.stream()
        .map(each -> literals.argument(each.value(), position.operation(), position.index()))
        .distinct()
        .toList();
  }

  private static String examples(Type type) {
    if (type instanceof Type.ListOf) {
      return "[]";
    }
    if (type.equals(Type.Primitive.STRING)) {
      return "\"\", \"a\"";
    }
    return type.equals(Type.Primitive.DECIMAL) ? "0.0, 1.5" : "0, 1";
  }
}
