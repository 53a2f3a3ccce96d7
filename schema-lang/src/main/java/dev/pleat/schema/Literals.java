package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.model.Enumeration;
import dev.pleat.model.Operation;
import dev.pleat.model.Type;
import dev.pleat.model.Type.Primitive;
import dev.pleat.model.Value;
import dev.pleat.schema.syntax.Name;
import dev.pleat.schema.syntax.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntBiFunction;

/** Reads terms as values of the model, and fits them to types. */
final class Literals {
  /** The distance of a value from a type that does not admit it. */
  static final int MISFIT = Integer.MAX_VALUE;

  /** The distance of a value from a type that admits anything. */
  static final int UNTYPED = 1000;

  private final Catalog catalog;
  private final Problems problems;
  private final ValueBudget budget;
  private final ToIntBiFunction<Value.Ref, Type> resultDistance;
  private final Map<String, Set<String>> literalsByEnumeration = new HashMap<>();

  /** A value as written, before it has met a type. */
  record Literal(Place place, Value value) {}

  /** For where no result has a name. */
  Literals(Catalog catalog, Problems problems, ValueBudget budget) {
    this(catalog, problems, budget, (result, type) -> MISFIT);
  }

  Literals(
      Catalog catalog,
      Problems problems,
      ValueBudget budget,
      ToIntBiFunction<Value.Ref, Type> resultDistance) {
    this.resultDistance = resultDistance;
    this.catalog = catalog;
    this.problems = problems;
    this.budget = budget;
    for (Enumeration enumeration : catalog.model().enumerations()) {
      literalsByEnumeration.put(enumeration.name(), Set.copyOf(enumeration.literals()));
    }
  }

  List<Literal> set(Term term) {
    return problems.each(budget.members(term), this::read);
  }

  Literal read(Term term) {
    return new Literal(term.place(), value(term));
  }

  /** The one value of the term, for the parameter, result or attribute that {@code user} names. */
  Value single(Term term, Type type, String user) {
    return single(read(term), type, user);
  }

  Value single(Literal literal, Type type, String user) {
    if (distance(literal.value(), type) == MISFIT) {
      throw misfit(literal, type, user);
    }
    return convert(literal.value(), type, 0);
  }

  private Value value(Term term) {
    if (term instanceof Term.Numeral numeral) {
      return numeral.digits().contains(".")
          ? new Value.Decimal(new BigDecimal(numeral.digits()))
          : new Value.Int(new BigInteger(numeral.digits()));
    }
    if (term instanceof Term.Quoted quoted) {
      return new Value.Text(quoted.text());
    }
    if (term instanceof Term.Word word) {
      return switch (word.inBackticks() ? "" : word.name().text()) {
        case "true" -> new Value.Bool(true);
        case "false" -> new Value.Bool(false);
        case "null" -> new Value.Null();
        default -> new Value.Symbol(word.name().text());
      };
    }
    if (term instanceof Term.Bracketed list && list.open() == '[') {
      return new Value.Sequence(problems.each(list.items(), this::value));
    }
    if (term instanceof Term.Dotted dotted
        && dotted.parts().size() == 2
        && dotted.parts().get(0) instanceof Term.Word type
        && dotted.parts().get(1) instanceof Term.Word literal) {
      return qualified(type.name(), literal.name());
    }
    throw new InvalidInputException(
        term.place(),
        "expected a single value here",
        term instanceof Term.Char
            ? "strings go between double quotes"
            : "such as 1, 1.5, true, \"text\", null, [1, 2] or a name");
  }

  private Value qualified(Name type, Name literal) {
    if (!literalsByEnumeration.containsKey(type.text())) {
      throw problems.unknown(
          type,
          "there is no enumeration '" + type.text() + "'",
          catalog.model().enumerations().stream().map(Enumeration::name).toList(),
          "");
    }
    Value symbol = new Value.Symbol(literal.text());
    Type enumeration = new Type.Named(type.text());
    if (distance(symbol, enumeration) == MISFIT) {
      throw misfit(new Literal(literal.place(), symbol), enumeration, "");
    }
    return symbol;
  }

  /** How loosely a type admits a value: 0 if it is the value's own. The nearest overload wins. */
  int distance(Value value, Type type) {
    if (value instanceof Value.Ref result) {
      return resultDistance.applyAsInt(result, type);
    }
    if (catalog.admitsAnything(type)) {
      return UNTYPED;
    }
    if (value instanceof Value.Null) {
      return type instanceof Primitive && !type.equals(Primitive.STRING) ? 1 : 0;
    }
    if (value instanceof Value.Sequence list && type instanceof Type.ListOf listType) {
      int farthest = 0;
      for (Value item : list.items()) {
        farthest = Math.max(farthest, distance(item, listType.item()));
      }
      return farthest;
    }
    if (value instanceof Value.Symbol symbol && type instanceof Type.Named named) {
      return distance(symbol.name(), named.name());
    }
    if (value instanceof Value.Int && type.equals(Primitive.DECIMAL)) {
      return 1;
    }
    boolean own =
        (value instanceof Value.Int && type.equals(Primitive.INTEGER))
            || (value instanceof Value.Decimal && type.equals(Primitive.DECIMAL))
            || (value instanceof Value.Bool && type.equals(Primitive.BOOLEAN))
            || (value instanceof Value.Text && type.equals(Primitive.STRING));
    return own ? 0 : MISFIT;
  }

  private int distance(String symbol, String typeName) {
    Set<String> literals = literalsByEnumeration.get(typeName);
    if (literals != null) {
      return literals.contains(symbol) ? 0 : MISFIT;
    }
    return catalog
        .instance(symbol)
        .map(instance -> catalog.ancestry(instance.className()).indexOf(typeName))
        .filter(steps -> steps >= 0)
        .orElse(MISFIT);
  }

  /** The value, which the parameter admits, as an argument for it. */
  Value argument(Value value, Operation operation, int index) {
    Type type = operation.parameters().get(index).type();
    // Beside put(Integer), the call of put(Decimal) has to print as put(1.0) to be told apart.
    boolean overloaded =
        catalog.overloads(operation.owner(), operation.name()).stream()
            .anyMatch(
                other ->
                    other.parameters().size() == operation.parameters().size()
                        && !other.parameters().get(index).type().equals(type));
    return convert(value, type, overloaded ? 1 : 0);
  }

  static Value convert(Value value, Type type, int scale) {
    if (value instanceof Value.Int integer && type.equals(Primitive.DECIMAL)) {
      return new Value.Decimal(new BigDecimal(integer.value()).setScale(scale));
    }
    if (value instanceof Value.Sequence list && type instanceof Type.ListOf listType) {
      return new Value.Sequence(
          list.items().stream().map(item -> convert(item, listType.item(), scale)).toList());
    }
    return value;
  }

  /** The error for a value that the type does not admit. */
  InvalidInputException misfit(Literal literal, Type type, String user) {
    Value value = literal.value();
    if (value instanceof Value.Sequence list && type instanceof Type.ListOf listType) {
      for (Value item : list.items()) {
        if (distance(item, listType.item()) == MISFIT) {
          return misfit(new Literal(literal.place(), item), listType.item(), "an item of " + user);
        }
      }
    }
    String message = user + " is of type " + type + ", but this is " + kind(value);
    if (!(value instanceof Value.Symbol symbol)) {
      return new InvalidInputException(literal.place(), message, advice(literal, type));
    }
    if (type instanceof Type.Named named) {
      boolean enumeration = literalsByEnumeration.containsKey(named.name());
      message = type + " has no " + (enumeration ? "literal '" : "instance '") + symbol + "'";
    }
    return problems.unknown(
        new Name(literal.place(), symbol.name()),
        message,
        catalog.valuesOf(type).stream().map(Value::toString).toList(),
        advice(literal, type));
  }

  private String advice(Literal literal, Type type) {
    if (type.equals(Primitive.STRING)) {
      return "strings go between double quotes";
    }
    if (type instanceof Type.ListOf) {
      return "lists go between square brackets";
    }
    List<Value> values = catalog.valuesOf(type);
    if (!values.isEmpty()) {
      return "choose from " + Wording.some(values);
    }
    return literal.value() instanceof Value.Text text && text.value().matches("-?[0-9.]+")
        ? "leave out the quotes"
        : "";
  }

  static String kind(Value value) {
    if (value instanceof Value.Int) {
      return "an integer";
    }
    if (value instanceof Value.Decimal) {
      return "a decimal";
    }
    if (value instanceof Value.Bool) {
      return "a Boolean";
    }
    if (value instanceof Value.Text) {
      return "a string";
    }
    return value instanceof Value.Sequence ? "a list" : "a name";
  }
}
