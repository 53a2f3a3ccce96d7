package dev.pleat.uml.machine;

import dev.pleat.model.Attribute;
import dev.pleat.model.ModelClass;
import dev.pleat.model.Parameter;
import dev.pleat.model.Type;
import dev.pleat.model.Type.Primitive;
import dev.pleat.model.Value;
import dev.pleat.uml.action.Action;
import dev.pleat.uml.action.Expr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The attributes of a machine, and the types that its diagram leaves unsaid. */
final class Inference {
  private final Chart chart;
  private final Types types;
  private final Map<String, Attribute> attributes = new LinkedHashMap<>();

  Inference(Chart chart, Setting setting, Types types) {
    this.chart = chart;
    this.types = types;
    setting.className().stream()
        .flatMap(name -> setting.model().ancestry(name).stream())
        .flatMap(name -> setting.model().findClass(name).stream())
        .map(ModelClass::attributes)
        .forEach(own -> own.forEach(this::declare));
    chart.attributes.forEach(this::declare);
    for (Action action : chart.actions().toList()) {
      if (action instanceof Action.Assign assign) {
        typeOf(assign.value())
            .ifPresent(type -> declare(new Attribute(assign.attribute(), type, Optional.empty())));
      }
    }
  }

  private void declare(Attribute attribute) {
    Type type =
        attribute.type() == Primitive.ANY
            ? attribute.initial().flatMap(types::of).orElse(Primitive.ANY)
            : attribute.type();
    if (type != Primitive.ANY) {
      attributes.putIfAbsent(
          attribute.name(),
          new Attribute(
              attribute.name(), type, attribute.initial().filter(v -> types.admits(type, v))));
    }
  }

  /** Those that can affect a guard or a result. The others would only multiply the states. */
  List<Attribute> attributes() {
    Set<String> read = new HashSet<>();
    chart.guards(chart.edges.stream()).forEach(guard -> addNames(guard, read));
    List<Action> actions = chart.actions().toList();
    for (int before = -1; before < read.size(); ) {
      before = read.size();
      for (Action action : actions) {
        if (action instanceof Action.Return answer) {
          answer.value().ifPresent(value -> addNames(value, read));
        } else if (action instanceof Action.Assign assign && read.contains(assign.attribute())) {
          addNames(assign.value(), read);
        }
      }
    }
    return attributes.values().stream().filter(each -> read.contains(each.name())).toList();
  }

  private static void addNames(Expr expr, Set<String> names) {
    for (Expr part : parts(expr).toList()) {
      if (part instanceof Expr.Name name) {
        names.add(name.name());
      } else if (part instanceof Expr.Qualified qualified) {
        names.add(qualified.name());
      }
    }
  }

  private static Stream<Expr> parts(Expr expr) {
    List<Expr> parts = new ArrayList<>(List.of(expr));
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i) instanceof Expr.Not not) {
        parts.add(not.operand());
      } else if (parts.get(i) instanceof Expr.Binary binary) {
        parts.addAll(List.of(binary.left(), binary.right()));
      }
    }
    return parts.stream();
  }

  /** Gives each parameter with no type the one that its first telling use has, or Integer. */
  Input typed(Input input) {
    List<Parameter> typed = new ArrayList<>();
    for (Parameter parameter : input.parameters()) {
      Type type = parameter.type() == Primitive.ANY ? used(input, parameter) : parameter.type();
      typed.add(new Parameter(parameter.name(), type));
    }
    return new Input(input.name(), input.channel(), typed, input.call());
  }

  private Type used(Input input, Parameter parameter) {
    Expr name = new Expr.Name(parameter.name());
    Reach reach = Reach.of(chart, input);
    Stream<Type> inGuards =
        reach.guards().stream()
            .flatMap(guard -> parts(new Expr.Not(guard)))
            .flatMap(part -> demanded(part, name).stream());
    Stream<Type> inEffects =
        reach.effects().stream()
            .flatMap(
                action ->
                    action instanceof Action.Assign assign && assign.value().equals(name)
                        ? typeOf(new Expr.Name(assign.attribute())).stream()
                        : Stream.empty());
    return Stream.concat(inGuards, inEffects).findFirst().orElse(Primitive.INTEGER);
  }

  private Optional<Type> demanded(Expr whole, Expr part) {
    if (whole instanceof Expr.Binary binary
        && (binary.left().equals(part) || binary.right().equals(part))) {
      return switch (binary.operator()) {
        case AND, OR -> Optional.of(Primitive.BOOLEAN);
        default -> typeOf(binary.left().equals(part) ? binary.right() : binary.left());
      };
    }
    return whole.equals(new Expr.Not(part)) ? Optional.of(Primitive.BOOLEAN) : Optional.empty();
  }

  /** The type of a constant or an attribute. */
  private Optional<Type> typeOf(Expr expr) {
    if (expr instanceof Expr.Literal literal) {
      return types.of(literal.value());
    }
    if (expr instanceof Expr.Qualified qualified) {
      Type owner = new Type.Named(qualified.owner());
      return types.members(owner).contains(qualified.name())
          ? Optional.of(owner)
          : typeOf(new Expr.Name(qualified.name()));
    }
    return expr instanceof Expr.Name name
        ? Optional.ofNullable(attributes.get(name.name()))
            .map(Attribute::type)
            .or(() -> types.of(new Value.Symbol(name.name())))
        : Optional.empty();
  }
}
