package dev.pleat.uml.action;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.exception.SolverException;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMiddle;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * Splits a trigger's parameters into classes, in each of which every comparison has one truth.
 * Boundaries alone would miss those that only a combination reaches, as in {@code x + y == 10 and x
 * - y == 4}.
 */
final class InputClasses {
  private static final int MOST_CLASSES = 64;
  private static final int MOST_NODES = 20_000;
  private static final int[] REACHES = {1_000, 10_000_000};

  private final List<Expr.Binary> comparisons;
  private final List<String> parameters;

  /** The truths of each class found so far. */
  private final List<int[]> classes = new ArrayList<>();

  /**
   * The comparisons may hold no names but the parameters, which come in one order for the whole
   * trigger.
   */
  InputClasses(List<Expr.Binary> comparisons, List<String> parameters) {
    this.comparisons = comparisons;
    this.parameters = parameters;
  }

  /**
   * The parameter's value in one member of each class, as small as can be without being negative
   * where it need not.
   */
  Set<BigInteger> members(String parameter) {
    Set<BigInteger> values = new TreeSet<>();
    try {
      for (int reach : REACHES) {
        for (int least : new int[] {0, -reach}) {
          Map<String, Integer> member = next(least, reach);
          for (; !member.isEmpty() && classes.size() <= MOST_CLASSES; member = next(least, reach)) {
            values.add(BigInteger.valueOf(member.getOrDefault(parameter, 0)));
          }
        }
      }
    } catch (Arithmetic.NotArithmetic | SolverException | ArithmeticException beyondChoco) {
      // The classes that a narrower range gave still stand.
    }
    return values;
  }

  /** The least member of a class that has not been found yet; empty if there is none. */
  private Map<String, Integer> next(int least, int most) {
    Model model = Arithmetic.newModel();
    Map<String, IntVar> variables = new LinkedHashMap<>();
    parameters.forEach(name -> variables.put(name, model.intVar(least, most, true)));
    Arithmetic arithmetic =
        new Arithmetic(model, name -> GuardValues.nameOf(name).map(variables::get));
    BoolVar[] truths =
        comparisons.stream()
            .map(comparison -> arithmetic.truth(comparison).boolVar())
            .toArray(BoolVar[]::new);
    for (int[] known : classes) {
      model
          .or(
              IntStream.range(0, known.length)
                  .mapToObj(i -> known[i] == 1 ? truths[i].not() : truths[i])
                  .toArray(BoolVar[]::new))
          .post();
    }
    Solver solver = model.getSolver();
    solver.limitNode(MOST_NODES);
    solver.setSearch(
        Search.inputOrderLBSearch(truths),
        Search.intVarSearch(
            new InputOrder<>(model),
            new IntDomainMiddle(true),
            DecisionOperatorFactory.makeIntSplit(),
            variables.values().toArray(IntVar[]::new)),
        Search.inputOrderLBSearch(model.retrieveIntVars(true)));
    Map<String, Integer> member = new LinkedHashMap<>();
    if (solver.solve()) {
      classes.add(Stream.of(truths).mapToInt(BoolVar::getValue).toArray());
      variables.forEach((name, variable) -> member.put(name, variable.getValue()));
    }
    return member;
  }
}
