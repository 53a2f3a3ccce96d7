package dev.pleat.csp.syntax;

import dev.pleat.csp.syntax.CspmParser.BinaryContext;
import dev.pleat.csp.syntax.CspmParser.ExprContext;
import dev.pleat.csp.syntax.CspmParser.LiteralContext;
import dev.pleat.csp.syntax.CspmParser.ProcessContext;
import dev.pleat.csp.syntax.CspmParser.UnaryContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Recognises shapes in parse trees. */
final class Trees {
  private Trees() {}

  /** The operands of a chain such as {@code a.b.c}; anything else is a chain of one. */
  static List<ExprContext> operands(ExprContext chain, int operator) {
    List<ExprContext> operands = new ArrayList<>();
    ExprContext rest = chain;
    while ((rest instanceof BinaryContext binary && binary.op.getType() == operator)
        || (rest instanceof ProcessContext process && process.op.getType() == operator)) {
      operands.add(rest.getRuleContext(ExprContext.class, 1));
      rest = rest.getRuleContext(ExprContext.class, 0);
    }
    operands.add(rest);
    Collections.reverse(operands);
    return operands;
  }

  static boolean isNegativeNumber(UnaryContext context) {
    return context.op.getType() == CspmLexer.MINUS
        && context.expr() instanceof LiteralContext literal
        && literal.token.getType() == CspmLexer.NUMBER;
  }
}
