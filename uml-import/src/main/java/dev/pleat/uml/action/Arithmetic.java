package dev.pleat.uml.action;

import dev.pleat.model.Value;
import java.util.Optional;
import java.util.function.Function;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.expression.discrete.arithmetic.ArExpression;
import org.chocosolver.solver.expression.discrete.relational.ReExpression;
import org.chocosolver.solver.variables.IntVar;

/** Comparisons of integers as Choco's expressions, given the variable that each name stands for. */
record Arithmetic(Model model, Function<Expr, Optional<IntVar>> names) {
  /** The comparison holds something that is no integer. */
  static final class NotArithmetic extends RuntimeException {}

  static Model newModel() {
    return new Model(
        SettingsBuilder.prod().setEnableViews(false).setEnableTableSubstitution(false));
  }

  /** The comparison or its negation, which have the same boundaries. */
  ReExpression truth(Expr.Binary comparison) {
    ArExpression left = number(comparison.left());
    ArExpression right = number(comparison.right());
    return switch (comparison.operator()) {
      case EQUAL, UNEQUAL -> left.eq(right);
      case LESS, AT_LEAST -> left.lt(right);
      default -> left.le(right);
    };
  }

  private ArExpression number(Expr expr) {
    if (expr instanceof Expr.Literal literal
        && literal.value() instanceof Value.Int number
        && Boundaries.fits(number)) {
      return model.intVar(number.value().intValue());
    }
    if (!(expr instanceof Expr.Binary binary)) {
      return names.apply(expr).orElseThrow(NotArithmetic::new);
    }
    IntVar left = number(binary.left()).intVar();
    IntVar right = number(binary.right()).intVar();
    long most = Math.max(Math.abs((long) left.getLB()), left.getUB());
    long other = Math.max(Math.abs((long) right.getLB()), right.getUB());
    if ((binary.operator() == Expr.Operator.TIMES ? most * other : most + other)
        > Integer.MAX_VALUE / 2) {
      throw new ArithmeticException();
    }
    return switch (binary.operator()) {
      case PLUS -> left.add(right);
      case MINUS -> left.sub(right);
      case TIMES -> left.mul(right);
      case DIVIDED_BY -> left.div(right);
      case MODULO -> left.mod(right);
      default -> throw new NotArithmetic();
    };
  }
}
