package dev.pleat.expander;

import static java.util.Objects.requireNonNull;

import dev.pleat.expander.Term.Amount;
import dev.pleat.schema.Formula.Operator;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IVariableMonitor;
import org.chocosolver.solver.variables.IntVar;

/**
 * A condition as a Choco model, good for one question. Choco computes in {@code int}s and its
 * division truncates, so a condition is taken only if no sum can overflow, and division is spelled
 * as {@code dividend = quotient * divisor + remainder}.
 */
final class ChocoProblem {
  private static final BigDecimal LARGEST = BigDecimal.valueOf(Integer.MAX_VALUE - 2);
  private static final int MODEL_STEPS = 5_000;
  private static final int NARROWING_STEPS = 20;

  private final Model model =
      new Model(SettingsBuilder.prod().setEnableViews(false).setEnableTableSubstitution(false));
  private final List<Axis> axes;
  private final Budget budget;
  private final Bounds bounds;

  /** For each unknown, its point on its axis. */
  private final Map<Integer, IntVar> points = new TreeMap<>();

  private final Map<Term, IntVar> numbers = new HashMap<>();

  private ChocoProblem(List<Axis> axes, Budget budget) {
    this.axes = axes;
    this.budget = budget;
    bounds = unknown -> axes.get(((Term.Unknown) unknown.shape).index()).range();
  }

  /** Empty if the condition has decimals, numbers past an int or a divisor that may be below 1. */
  static Optional<ChocoProblem> of(Term condition, List<Axis> axes, Budget budget) {
    budget.step(MODEL_STEPS);
    ChocoProblem problem = new ChocoProblem(axes, budget);
    try {
      condition.conjuncts().forEach(part -> problem.constraint(part).post());
    } catch (ArithmeticException doesNotFit) {
      return Optional.empty();
    }
    // Propagation alone can take a step for each value of a range, so it counts as search does.
    IVariableMonitor<IntVar> meter = (variable, event) -> budget.step(NARROWING_STEPS);
    for (IntVar variable : problem.model.retrieveIntVars(true)) {
      variable.addMonitor(meter);
    }
    return Optional.of(problem);
  }

  boolean isSatisfiable() {
    halveInOrder(new ArrayList<>());
    return model.getSolver().solve();
  }

  /** The points of the unknown's axis that some solution has, in order. */
  LongList possiblePoints(int unknown) {
    IntVar point = requireNonNull(points.get(unknown));
    halveInOrder(new ArrayList<>(List.of(point)));
    // Each solution must beat the last, and the search finds the least that does.
    model.setObjective(Model.MAXIMIZE, point);
    LongList found = new LongArrayList();
    while (model.getSolver().solve()) {
      found.add(point.getValue());
      budget.checkChoices(found.size());
    }
    return found;
  }

  private void halveInOrder(List<IntVar> order) {
    order.addAll(points.values());
    order.addAll(List.of(model.retrieveIntVars(true)));
    model
        .getSolver()
        .setSearch(
            Search.intVarSearch(
                new InputOrder<>(model),
                variable -> variable.getLB() + (variable.getUB() - variable.getLB()) / 2,
                DecisionOperatorFactory.makeIntSplit(),
                order.toArray(IntVar[]::new)));
  }

  private Constraint constraint(Term condition) {
    budget.step(Terms.STEPS);
    if (condition.shape instanceof Term.Junction junction) {
      BoolVar[] parts =
          junction.parts().stream().map(part -> constraint(part).reify()).toArray(BoolVar[]::new);
      return model.sum(parts, ">=", junction.all() ? parts.length : 1);
    }
    Term.Test test = (Term.Test) condition.shape;
    String relation =
        switch (test.relation()) {
          case EQUAL -> "=";
          case UNEQUAL -> "!=";
          case LESS -> "<";
          case AT_MOST -> "<=";
          case GREATER -> ">";
          case AT_LEAST -> ">=";
        };
    return compare(test.amount(), relation, List.of());
  }

  /** Compares the amount with the sum of some variables. */
  private Constraint compare(Amount amount, String relation, List<IntVar> sum) {
    Term.Form form = (Term.Form) amount.form().shape;
    int size = form.parts().size();
    IntVar[] variables = new IntVar[size + sum.size()];
    int[] weights = new int[variables.length];
    Interval zero = Interval.of(BigDecimal.ZERO);
    Interval reach = zero;
    for (int i = 0; i < variables.length; i++) {
      variables[i] = i < size ? number(form.parts().get(i)) : sum.get(i - size);
      weights[i] = i < size ? exact(form.weights().get(i)) : -1;
      Interval range =
          new Interval(
              BigDecimal.valueOf(variables[i].getLB()), BigDecimal.valueOf(variables[i].getUB()));
      reach = reach.plus(narrow(range.times(BigDecimal.valueOf(weights[i]))).hull(zero));
    }
    Interval extremes = reach.hull(reach.plus(amount.constant()));
    exact(extremes.low().abs().max(extremes.high().abs()));
    return model.scalar(variables, weights, relation, -exact(amount.constant()));
  }

  private IntVar number(Term part) {
    IntVar number = numbers.get(part);
    if (number == null) {
      number =
          part.shape instanceof Term.Operation operation
              ? result(operation)
              : unknown(((Term.Unknown) part.shape).index());
      numbers.put(part, number);
    }
    return number;
  }

  private IntVar unknown(int index) {
    Axis axis = axes.get(index);
    IntVar number = variable(axis.range());
    IntVar point = number;
    if (axis.isListed()) {
      int[] table =
          LongStream.rangeClosed(axis.first(), axis.last())
              .mapToInt(i -> exact(axis.numbers().apply(i)))
              .toArray();
      budget.step(table.length);
      point = model.intVar(0, table.length - 1, false);
      model.element(number, table, point, 0).post();
    }
    points.put(index, point);
    return number;
  }

  private IntVar result(Term.Operation operation) {
    Interval left = bounds.ofAmount(operation.left());
    Interval right = bounds.ofAmount(operation.right());
    IntVar factor = variable(operation.right());
    if (operation.operator() == Operator.TIMES) {
      return product(variable(operation.left()), factor, left.apply(Operator.TIMES, right));
    }
    if (right.low().signum() <= 0) {
      throw new ArithmeticException("the divisor may be below 1");
    }
    Interval quotients = left.apply(Operator.DIVIDED_BY, right);
    IntVar quotient = variable(quotients);
    IntVar remainder = variable(left.apply(Operator.MODULO, right));
    IntVar multiple = product(quotient, factor, quotients.apply(Operator.TIMES, right));
    compare(operation.left(), "=", List.of(multiple, remainder)).post();
    model.arithm(remainder, "<", factor).post();
    return operation.operator() == Operator.MODULO ? remainder : quotient;
  }

  private IntVar product(IntVar left, IntVar right, Interval range) {
    IntVar product = variable(range);
    model.times(left, right, product).post();
    return product;
  }

  private IntVar variable(Amount amount) {
    IntVar variable = variable(bounds.ofAmount(amount));
    compare(amount, "=", List.of(variable)).post();
    return variable;
  }

  private IntVar variable(Interval range) {
    return model.intVar(exact(narrow(range).low()), exact(range.high()), true);
  }

  private static Interval narrow(Interval range) {
    exact(range.high().subtract(range.low()));
    return range;
  }

  private static int exact(BigDecimal number) {
    if (number.abs().compareTo(LARGEST) > 0) {
      throw new ArithmeticException("past Choco's integers");
    }
    return number.intValueExact();
  }
}
