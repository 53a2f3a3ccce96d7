package dev.pleat.uml.action;

import dev.pleat.model.Attribute;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Chooses a parameter's values so that each comparison in the guards is tried on both sides of its
 * boundary.
 */
public final class GuardValues {
  private GuardValues() {}

  /**
   * In rising order; none if no guard says anything of the parameter. An attribute counts with its
   * first value, and with each constant that an effect gives it.
   */
  public static List<Value> of(
      String parameter,
      Type type,
      List<Expr> guards,
      List<Attribute> attributes,
      List<Action> effects) {
    List<Expr.Binary> comparisons =
        guards.stream()
            .flatMap(GuardValues::comparisons)
            .filter(comparison -> parts(comparison).anyMatch(new Expr.Name(parameter)::equals))
            .distinct()
            .toList();
    Map<String, Set<Value>> known = new HashMap<>();
    attributes.forEach(
        attribute ->
            attribute
                .initial()
                .or(
                    () ->
                        attribute.type() == Type.Primitive.INTEGER
                            ? Optional.of(Value.Int.of(0))
                            : Optional.empty())
                .ifPresent(
                    value ->
                        known
                            .computeIfAbsent(attribute.name(), unused -> new LinkedHashSet<>())
                            .add(value)));
    for (Action effect : effects) {
      if (effect instanceof Action.Assign assign
          && assign.value() instanceof Expr.Literal literal) {
        known
            .computeIfAbsent(assign.attribute(), unused -> new LinkedHashSet<>())
            .add(literal.value());
      }
    }
    if (type == Type.Primitive.STRING) {
      return strings(comparisons, known);
    }
    Set<BigInteger> values = new TreeSet<>();
    comparisons.forEach(comparison -> values.addAll(Boundaries.of(comparison, parameter, known)));
    List<Expr.Binary> symbolic =
        guards.stream()
            .flatMap(GuardValues::comparisons)
            .filter(
                comparison ->
                    names(comparison)
                            .allMatch(
                                name ->
                                    !known.containsKey(name)
                                        && attributes.stream()
                                            .noneMatch(attribute -> attribute.name().equals(name)))
                        && parts(comparison)
                            .noneMatch(
                                part ->
                                    part instanceof Expr.Literal literal
                                        && !(literal.value() instanceof Value.Int)))
            .distinct()
            .toList();
    List<String> parameters =
        symbolic.stream().flatMap(GuardValues::names).distinct().sorted().toList();
    boolean periodic =
        symbolic.stream()
            .flatMap(GuardValues::parts)
            .anyMatch(
                part ->
                    part instanceof Expr.Binary binary
                        && binary.operator() == Expr.Operator.MODULO);
    if (parameters.contains(parameter) && (parameters.size() > 1 || periodic)) {
      values.addAll(new InputClasses(symbolic, parameters).members(parameter));
    }
    return values.stream().<Value>map(Value.Int::new).toList();
  }

  private static Stream<Expr.Binary> comparisons(Expr guard) {
    return parts(guard)
        .flatMap(
            part ->
                part instanceof Expr.Binary binary && binary.operator().compares()
                    ? Stream.of(binary)
                    : Stream.empty());
  }

  private static Stream<String> names(Expr expr) {
    return parts(expr).flatMap(part -> nameOf(part).stream());
  }

  /** Each string that the parameter is compared with, and one that is none of them. */
  private static List<Value> strings(List<Expr.Binary> comparisons, Map<String, Set<Value>> known) {
    List<Value> values =
        new ArrayList<>(
            comparisons.stream()
                .flatMap(GuardValues::parts)
                .flatMap(
                    part ->
                        part instanceof Expr.Literal literal
                            ? Stream.of(literal.value())
                            : nameOf(part).stream()
                                .flatMap(name -> known.getOrDefault(name, Set.of()).stream()))
                .filter(Value.Text.class::isInstance)
                .distinct()
                .toList());
    if (!values.isEmpty()) {
      values.add(
          Stream.iterate("other", text -> text + "'")
              .map(Value.Text::new)
              .filter(text -> !values.contains(text))
              .findFirst()
              .orElseThrow());
    }
    return values;
  }

  static Optional<String> nameOf(Expr expr) {
    if (expr instanceof Expr.Qualified qualified) {
      return Optional.of(qualified.name());
    }
    return expr instanceof Expr.Name name ? Optional.of(name.name()) : Optional.empty();
  }

  /** The expression and all that is in it. */
  static Stream<Expr> parts(Expr expr) {
    Stream<Expr> inner =
        expr instanceof Expr.Binary binary
            ? Stream.concat(parts(binary.left()), parts(binary.right()))
            : expr instanceof Expr.Not not ? parts(not.operand()) : Stream.empty();
    return Stream.concat(Stream.of(expr), inner);
  }
}
