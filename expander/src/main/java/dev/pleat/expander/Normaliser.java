package dev.pleat.expander;

import dev.pleat.expander.Term.Amount;
import dev.pleat.model.Value;
import dev.pleat.schema.Formula;
import dev.pleat.schema.Formula.Operator;
import dev.pleat.schema.Formula.Relation;
import dev.pleat.schema.Variable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns formulas into terms. Terms know only numbers, so a variable or constant that may be
 * something else stands for a code of its value.
 */
final class Normaliser {
  private final Terms terms;
  private final Map<Variable, Value> bound;
  private final ToIntFunction<Formula> unknowns;
  private final Map<Object, BigDecimal> codes = new HashMap<>();
  private final Map<Variable, Boolean> coded = new HashMap<>();

  /**
   * @param unknowns numbers the measures of sequences and the uses of variables that are not bound
   */
  Normaliser(Terms terms, Map<Variable, Value> bound, ToIntFunction<Formula> unknowns) {
    this.terms = terms;
    this.bound = bound;
    this.unknowns = unknowns;
  }

  /** The conditions, with each {@code and} at their top split. */
  static List<Formula> conjuncts(List<Formula> conditions) {
    List<Formula> flat = new ArrayList<>();
    for (Formula condition : conditions) {
      flat.addAll(
          condition instanceof Formula.All all ? conjuncts(all.parts()) : List.of(condition));
    }
    return flat;
  }

  static Optional<BigDecimal> number(Value value) {
    if (value instanceof Value.Int integer) {
      return Optional.of(new BigDecimal(integer.value()));
    }
    return value instanceof Value.Decimal decimal
        ? Optional.of(Terms.plain(decimal.value()))
        : Optional.empty();
  }

  Term all(List<Formula> conditions) {
    return junction(true, conditions, true);
  }

  /** The number that stands for a value of the variable. */
  BigDecimal encode(Variable variable, Value value) {
    return isCoded(variable) ? code(value) : number(value).orElseThrow();
  }

  /** That the formula has this truth value. */
  private Term is(Formula formula, boolean wanted) {
    if (formula instanceof Formula.Not not) {
      return is(not.operand(), !wanted);
    }
    if (formula instanceof Formula.All all) {
      return junction(wanted, all.parts(), wanted);
    }
    if (formula instanceof Formula.Any any) {
      return junction(!wanted, any.parts(), wanted);
    }
    if (formula instanceof Formula.Distinct) {
      return terms.distinct(unknowns.applyAsInt(formula), new BitSet(), wanted);
    }
    if (formula instanceof Formula.Comparison comparison) {
      List<Term> parts = new ArrayList<>();
      List<Amount> divisors = new ArrayList<>();
      Relation relation = wanted ? comparison.relation() : opposite(comparison.relation());
      parts.add(compare(relation, comparison.left(), comparison.right(), divisors));
      for (Amount divisor : divisors) {
        parts.add(terms.test(wanted ? Relation.UNEQUAL : Relation.EQUAL, divisor));
      }
      return terms.junction(wanted, parts);
    }
    Formula truth = new Formula.Constant(formula.place(), new Value.Bool(true));
    return compare(wanted ? Relation.EQUAL : Relation.UNEQUAL, formula, truth, new ArrayList<>());
  }

  private Term junction(boolean all, List<Formula> formulas, boolean wanted) {
    List<Term> parts = new ArrayList<>();
    for (Formula formula : formulas) {
      parts.add(is(formula, wanted));
    }
    return terms.junction(all, parts);
  }

  private Term compare(Relation relation, Formula left, Formula right, List<Amount> divisors) {
    boolean equal = relation == Relation.EQUAL;
    if (isCondition(left) || isCondition(right)) {
      return terms.junction(
          false,
          List.of(
              terms.junction(true, List.of(is(left, true), is(right, equal))),
              terms.junction(true, List.of(is(left, false), is(right, !equal)))));
    }
    if (isCoded(left) == isCoded(right)) {
      return test(relation, amount(left, divisors), amount(right, divisors));
    }
    if (isCoded(right)) {
      return compare(relation, right, left, divisors);
    }
    // Only the numbers among the values on the left can equal the number on the right.
    Amount code = amount(left, divisors);
    Amount other = amount(right, divisors);
    List<Term> cases = new ArrayList<>();
    for (Value value : valuesOf(left)) {
      Optional<BigDecimal> number = number(value);
      if (number.isPresent()) {
        Term chosen = test(relation, code, terms.constant(code(value)));
        Term met = test(relation, other, terms.constant(number.get()));
        cases.add(terms.junction(equal, List.of(chosen, met)));
      }
    }
    return terms.junction(!equal, cases);
  }

  /** The first weight is made positive, so that {@code x < y} and {@code y < x} share a form. */
  private Term test(Relation relation, Amount left, Amount right) {
    Amount difference = terms.apply(Operator.MINUS, left, right);
    if (difference.isConstant()
        || ((Term.Form) difference.form().shape).weights().get(0).signum() > 0) {
      return terms.test(relation, difference);
    }
    Relation mirrored =
        switch (relation) {
          case EQUAL, UNEQUAL -> relation;
          case LESS -> Relation.GREATER;
          case AT_MOST -> Relation.AT_LEAST;
          case GREATER -> Relation.LESS;
          case AT_LEAST -> Relation.AT_MOST;
        };
    return terms.test(mirrored, terms.apply(Operator.MINUS, right, left));
  }

  private Amount amount(Formula formula, List<Amount> divisors) {
    if (formula instanceof Formula.Arithmetic arithmetic) {
      Amount left = amount(arithmetic.left(), divisors);
      Amount right = amount(arithmetic.right(), divisors);
      Operator operator = arithmetic.operator();
      if (operator == Operator.DIVIDED_BY || operator == Operator.MODULO) {
        divisors.add(right);
      }
      return terms.apply(operator, left, right);
    }
    Value value = valueOf(formula);
    return value == null
        ? terms.unknown(unknowns.applyAsInt(formula))
        : terms.constant(number(value).orElseGet(() -> code(value)));
  }

  private @Nullable Value valueOf(Formula formula) {
    if (formula instanceof Formula.Use use) {
      return bound.get(use.variable());
    }
    return formula instanceof Formula.Constant constant ? constant.value() : null;
  }

  private List<Value> valuesOf(Formula codedFormula) {
    Value value = valueOf(codedFormula);
    return value != null
        ? List.of(value)
        : ((Variable.Listed) ((Formula.Use) codedFormula).variable().domain()).values();
  }

  private boolean isCoded(Formula formula) {
    Value value = valueOf(formula);
    return value != null
        ? number(value).isEmpty()
        : formula instanceof Formula.Use use && isCoded(use.variable());
  }

  private boolean isCoded(Variable variable) {
    return variable.domain() instanceof Variable.Listed listed
        && coded.computeIfAbsent(
            variable, unused -> listed.values().stream().anyMatch(v -> number(v).isEmpty()));
  }

  private BigDecimal code(Value value) {
    Object key = number(value).map(Object.class::cast).orElse(value);
    return codes.computeIfAbsent(key, unused -> BigDecimal.valueOf(codes.size()));
  }

  private static boolean isCondition(Formula formula) {
    return formula instanceof Formula.Not
        || formula instanceof Formula.All
        || formula instanceof Formula.Any
        || formula instanceof Formula.Comparison
        || formula instanceof Formula.Distinct;
  }

  private static Relation opposite(Relation relation) {
    return switch (relation) {
      case EQUAL -> Relation.UNEQUAL;
      case UNEQUAL -> Relation.EQUAL;
      case LESS -> Relation.AT_LEAST;
      case AT_MOST -> Relation.GREATER;
      case GREATER -> Relation.AT_MOST;
      case AT_LEAST -> Relation.LESS;
    };
  }
}
