package dev.pleat.uml.action;

import dev.pleat.model.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.exception.SolverException;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMiddle;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.variables.IntVar;

/** Finds, with Choco, the neighbours x and x + 1 between which a comparison changes its truth. */
final class Boundaries {
  /** Enough for both ends of an equality, or for a period of a remainder. */
  private static final int MOST = 2;

  private static final int MOST_SETTINGS = 8;
  private static final int MOST_NODES = 20_000;

  /** Each is tried in turn: a product of two wide ranges would overflow Choco's integers. */
  private static final int[] REACHES = {500_000_000, 20_000, 500};

  private Boundaries() {}

  static List<BigInteger> of(
      Expr.Binary comparison, String parameter, Map<String, Set<Value>> known) {
    List<BigInteger> values = new ArrayList<>(beyondReach(comparison));
    for (Map<String, Integer> setting : settings(comparison, parameter, known)) {
      List<Integer> found = new ArrayList<>();
      for (int sign = 1; sign >= -1 && found.size() < MOST; sign -= 2) {
        solve(comparison, parameter, setting, sign, found);
      }
      found.forEach(x -> values.addAll(List.of(BigInteger.valueOf(x), BigInteger.valueOf(x + 1L))));
    }
    return values;
  }

  /** A constant that Choco cannot hold is nearly always the boundary itself. */
  private static List<BigInteger> beyondReach(Expr.Binary comparison) {
    return GuardValues.parts(comparison)
        .flatMap(
            part ->
                part instanceof Expr.Literal literal
                        && literal.value() instanceof Value.Int number
                        && !fits(number)
                    ? Stream.of(-1, 0, 1).map(step -> number.value().add(BigInteger.valueOf(step)))
                    : Stream.empty())
        .toList();
  }

  static boolean fits(Value.Int number) {
    return number.value().abs().compareTo(BigInteger.valueOf(REACHES[0])) < 0;
  }

  /**
   * Values for the other names. Another parameter counts as 0, as does any name of which nothing is
   * known.
   */
  private static List<Map<String, Integer>> settings(
      Expr.Binary comparison, String parameter, Map<String, Set<Value>> known) {
    List<Map<String, Integer>> settings = List.of(Map.of());
    for (String name :
        GuardValues.parts(comparison)
            .filter(part -> !part.equals(new Expr.Name(parameter)))
            .flatMap(part -> GuardValues.nameOf(part).stream())
            .distinct()
            .toList()) {
      List<Map<String, Integer>> longer = new ArrayList<>();
      for (Value value : known.getOrDefault(name, Set.of(Value.Int.of(0)))) {
        for (Map<String, Integer> setting : settings) {
          if (value instanceof Value.Int number && fits(number) && longer.size() < MOST_SETTINGS) {
            longer.add(new HashMap<>(setting));
            longer.get(longer.size() - 1).put(name, number.value().intValue());
          }
        }
      }
      settings = longer;
    }
    return settings;
  }

  /** Adds the boundaries on one side of zero, nearest first. */
  private static void solve(
      Expr.Binary comparison,
      String parameter,
      Map<String, Integer> setting,
      int sign,
      List<Integer> found) {
    for (int reach : REACHES) {
      try {
        Model model = Arithmetic.newModel();
        IntVar x = sign > 0 ? model.intVar(0, reach, true) : model.intVar(-reach, -1, true);
        at(model, parameter, x, setting)
            .truth(comparison)
            .xor(at(model, parameter, x.add(1).intVar(), setting).truth(comparison))
            .post();
        Solver solver = model.getSolver();
        solver.limitNode(MOST_NODES);
        solver.setSearch(
            Search.intVarSearch(
                new InputOrder<>(model),
                new IntDomainMiddle(sign > 0),
                sign > 0
                    ? DecisionOperatorFactory.makeIntSplit()
                    : DecisionOperatorFactory.makeIntReverseSplit(),
                x),
            Search.inputOrderLBSearch(model.retrieveIntVars(true)));
        while (found.size() < MOST && solver.solve()) {
          if (!found.contains(x.getValue())) {
            found.add(x.getValue());
          }
        }
        return;
      } catch (Arithmetic.NotArithmetic e) {
        return;
      } catch (SolverException | ArithmeticException overflow) {
        // A narrower range comes next.
      }
    }
  }

  private static Arithmetic at(
      Model model, String parameter, IntVar value, Map<String, Integer> setting) {
    return new Arithmetic(
        model,
        name ->
            name.equals(new Expr.Name(parameter))
                ? Optional.of(value)
                : GuardValues.nameOf(name).map(setting::get).map(model::intVar));
  }
}
