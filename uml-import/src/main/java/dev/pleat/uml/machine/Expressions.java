package dev.pleat.uml.machine;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Attribute;
import dev.pleat.model.CspSpelling;
import dev.pleat.model.Type;
import dev.pleat.model.Type.Primitive;
import dev.pleat.model.Value;
import dev.pleat.uml.action.Expr;
import dev.pleat.uml.action.Expr.Operator;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks the types of guards and values, and writes them in CSPm. */
final class Expressions {
  /** How tightly an expression binds, loosest first. */
  enum Level {
    OR,
    AND,
    NOT,
    COMPARISON,
    SUM,
    PRODUCT,
    ATOM
  }

  /** Why an expression has no meaning here. */
  static final class Unreadable extends Exception {
    Unreadable(String cause) {
      super(cause, null, false, false);
    }
  }

  private record Term(String text, Type type, Level level) {
    String at(Level least) {
      return level.compareTo(least) >= 0 ? text : "(" + text + ")";
    }
  }

  private record Division(Operator operator, Place place) {}

  final List<Code> functions = new ArrayList<>();
  private final Variables variables;
  private final Types types;
  private final Identifiers identifiers;
  private final Map<Division, String> divisions = new HashMap<>();

  Expressions(Variables variables, Types types, Identifiers identifiers) {
    this.variables = variables;
    this.types = types;
    this.identifiers = identifiers;
  }

  Code write(Expr expr, Type type, Level level, Run run, Place place) throws Unreadable {
    return Code.at(place, expect(term(expr, run, place), type).at(level));
  }

  private Term expect(Term term, Type type) throws Unreadable {
    if (!agree(term.type, type)) {
      throw new Unreadable("it has " + term.type + " where " + type + " is needed");
    }
    return term;
  }

  private boolean agree(Type one, Type other) {
    return one.equals(other)
        || types.members(one).stream().anyMatch(types.members(other)::contains);
  }

  private Term term(Expr expr, Run run, Place place) throws Unreadable {
    if (expr instanceof Expr.Literal literal) {
      return constant(literal.value());
    }
    if (expr instanceof Expr.Name name) {
      int index = run.names.indexOf(name.name());
      Input input = run.input;
      return index >= 0 && input != null
          ? new Term(
              variables.parameter(input, index), input.parameters().get(index).type(), Level.ATOM)
          : member(name.name(), run);
    }
    if (expr instanceof Expr.Qualified qualified) {
      Type owner = new Type.Named(qualified.owner());
      if (types.members(owner).contains(qualified.name())) {
        return symbol(qualified.name(), owner);
      }
      if (qualified.owner().equals("this")) {
        return member(qualified.name(), run);
      }
      throw new Unreadable("'" + qualified.owner() + "." + qualified.name() + "' is not declared");
    }
    if (expr instanceof Expr.Not not) {
      Term operand = expect(term(not.operand(), run, place), Primitive.BOOLEAN);
      return new Term("not " + operand.at(Level.ATOM), Primitive.BOOLEAN, Level.NOT);
    }
    if (expr instanceof Expr.Binary binary) {
      Term left = term(binary.left(), run, place);
      return binary(binary.operator(), left, term(binary.right(), run, place), place);
    }
    throw new Unreadable("'else' stands alone");
  }

  private Term constant(Value value) throws Unreadable {
    Type type =
        types.of(value).orElseThrow(() -> new Unreadable("Pleat cannot compute with " + value));
    String text = CspSpelling.value(value);
    return new Term(text.startsWith("-") ? "(" + text + ")" : text, type, Level.ATOM);
  }

  private Term member(String name, Run run) throws Unreadable {
    Attribute attribute = variables.attributes.get(name);
    if (attribute != null) {
      if (!run.known.contains(name)) {
        throw new Unreadable("'" + name + "' has no initial value, or is given an unknown one");
      }
      return new Term(variables.attribute(name, run), attribute.type(), Level.ATOM);
    }
    List<Type> having = types.having(name);
    if (having.isEmpty()) {
      throw new Unreadable("'" + name + "' is not declared");
    }
    return symbol(name, having.stream().filter(types::isUsed).findFirst().orElse(having.get(0)));
  }

  private Term symbol(String name, Type type) {
    types.csp(type);
    return new Term(types.fixed(name), type, Level.ATOM);
  }

  private Term binary(Operator operator, Term left, Term right, Place place) throws Unreadable {
    expect(right, left.type);
    if (operator == Operator.PLUS && left.type == Primitive.STRING) {
      return new Term(left.at(Level.ATOM) + " ^ " + right.at(Level.ATOM), left.type, Level.SUM);
    }
    Level level =
        switch (operator) {
          case OR -> Level.OR;
          case AND -> Level.AND;
          case PLUS, MINUS -> Level.SUM;
          case TIMES, DIVIDED_BY, MODULO -> Level.PRODUCT;
          default -> Level.COMPARISON;
        };
    if (level == Level.OR || level == Level.AND) {
      expect(left, Primitive.BOOLEAN);
    } else if (left.type == Primitive.DECIMAL
        || (operator != Operator.EQUAL && operator != Operator.UNEQUAL)) {
      expect(left, Primitive.INTEGER);
    }
    if (operator == Operator.DIVIDED_BY || operator == Operator.MODULO) {
      String function = divisions.computeIfAbsent(new Division(operator, place), this::define);
      return new Term(function + "(" + left.text + ", " + right.text + ")", left.type, Level.ATOM);
    }
    Level tighter = EnumSet.range(level, Level.ATOM).stream().skip(1).findFirst().orElseThrow();
    return new Term(
        left.at(operator.compares() ? tighter : level) + " " + operator + " " + right.at(tighter),
        operator.compares() ? Primitive.BOOLEAN : left.type,
        level);
  }

  /**
   * Diagrams round towards zero, as Java and OCL do, and CSPm rounds down. Each place has its own
   * function, so that a division by zero is reported there.
   */
  private String define(Division division) {
    boolean quotient = division.operator == Operator.DIVIDED_BY;
    String name = identifiers.fresh(quotient ? "quotient" : "remainder");
    String text =
        "%1$s(%2$s, %3$s) = if (%2$s < 0) == (%3$s < 0) then %2$s %4$s %3$s else -((-%2$s) %4$s %3$s)\n"
            .formatted(name, identifiers.fresh("m"), identifiers.fresh("n"), division.operator);
    functions.add(Code.at(division.place, text));
    return name;
  }
}
