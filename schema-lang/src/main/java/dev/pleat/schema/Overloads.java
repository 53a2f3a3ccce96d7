package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.model.Instance;
import dev.pleat.model.Operation;
import dev.pleat.model.Value;
import dev.pleat.model.WaypointPattern.Calls;
import dev.pleat.schema.Literals.Literal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides which of several operations of one name a call means: the nearest to its arguments. */
final class Overloads {
  private final Literals literals;

  Overloads(Literals literals) {
    this.literals = literals;
  }

  /** The nearest to the arguments, if any are written. Only a wildcard may leave more than one. */
  List<Operation> choose(
      List<Operation> overloads, Optional<List<List<Literal>>> written, Place place) {
    if (written.isEmpty()) {
      return overloads;
    }
    List<List<Value>> arguments =
        written.get().stream().map(set -> set.stream().map(Literal::value).toList()).toList();
    List<Operation> nearest = new ArrayList<>();
    long least = Literals.MISFIT - 1L;
    for (Operation operation : overloads) {
      long distance = distance(operation, arguments);
      if (distance < least) {
        nearest.clear();
        least = distance;
      }
      if (distance == least) {
        nearest.add(operation);
      }
    }
    if (nearest.size() > 1 && !arguments.contains(List.of())) {
      throw new InvalidInputException(
          place, "these arguments fit more than one overload", Wording.some(nearest));
    }
    return nearest;
  }

  /**
   * Leaves a call that two patterns hold to the nearer overload, or else to the first. A wildcard
   * over {@code put(Base)} and {@code put(Derived)} would otherwise give one purpose twice.
   */
  List<Calls> apart(List<Calls> patterns) {
    List<Calls> result = new ArrayList<>();
    for (int i = 0; i < patterns.size(); i++) {
      List<Calls> pieces = List.of(patterns.get(i));
      for (int j = 0; j < patterns.size(); j++) {
        if (i != j && yields(patterns.get(i), patterns.get(j), j < i)) {
          Calls winner = patterns.get(j);
          pieces = pieces.stream().flatMap(piece -> without(piece, winner).stream()).toList();
        }
      }
      result.addAll(pieces);
    }
    return result;
  }

  private boolean yields(Calls pattern, Calls other, boolean onTie) {
    if (pattern.operation().hasSignatureOf(other.operation())
        || pattern.arguments().size() != other.arguments().size()) {
      return false;
    }
    List<List<Value>> shared = new ArrayList<>();
    for (int i = 0; i < pattern.arguments().size(); i++) {
      shared.add(filter(pattern.arguments().get(i), other.arguments().get(i), true));
    }
    if (shared.contains(List.of())) {
      return false;
    }
    long lead = distance(pattern.operation(), shared) - distance(other.operation(), shared);
    return lead > 0 || (lead == 0 && onTie);
  }

  /** A product less another: a piece for each place at which a call can first leave the other. */
  private static List<Calls> without(Calls pattern, Calls other) {
    List<Calls> pieces = new ArrayList<>();
    List<List<Value>> arguments = new ArrayList<>(pattern.arguments());
    add(pieces, pattern, filter(pattern.instances(), other.instances(), false), arguments);
    List<Instance> shared = filter(pattern.instances(), other.instances(), true);
    for (int i = 0; i < arguments.size(); i++) {
      arguments.set(i, filter(pattern.arguments().get(i), other.arguments().get(i), false));
      add(pieces, pattern, shared, arguments);
      arguments.set(i, filter(pattern.arguments().get(i), other.arguments().get(i), true));
    }
    return pieces;
  }

  private static void add(
      List<Calls> pieces, Calls like, List<Instance> instances, List<List<Value>> arguments) {
    if (!instances.isEmpty() && !arguments.contains(List.of())) {
      pieces.add(new Calls(instances, like.operation(), List.copyOf(arguments), like.answer()));
    }
  }

  private static <T> List<T> filter(List<T> items, List<T> others, boolean inOthers) {
    Set<T> set = new HashSet<>(others);
    return items.stream().filter(item -> set.contains(item) == inOthers).toList();
  }

  private long distance(Operation operation, List<List<Value>> arguments) {
    if (operation.parameters().size() != arguments.size()) {
      return Literals.MISFIT;
    }
    long sum = 0;
    for (int i = 0; i < arguments.size(); i++) {
      int farthest = 0;
      for (Value value : arguments.get(i)) {
        farthest =
            Math.max(farthest, literals.distance(value, operation.parameters().get(i).type()));
      }
      sum += farthest;
    }
    return sum;
  }
}
