package dev.pleat.csp.syntax;

import dev.pleat.csp.syntax.CspmParser.AssertionContext;
import dev.pleat.csp.syntax.CspmParser.PropertyContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** An assertion as it is written, with its names resolved. */
public record Asserted(
    String text, Span span, boolean negated, Expr subject, List<Option> options) {

  /** {@code :[words [model]]: operand}. A refinement is one with no words. */
  public record Option(Span span, String words, String model, @Nullable Expr operand) {}

  static Asserted read(AssertionContext context, Expressions expressions) {
    Expr subject = expressions.closure(context.expr(0));
    List<Option> options = new ArrayList<>();
    TerminalNode refines = context.REFINES();
    if (refines != null) {
      String model = refines.getText().substring(1, refines.getText().length() - 1);
      options.add(
          new Option(
              Span.of(refines.getSymbol()), "", model, expressions.closure(context.expr(1))));
    }
    for (PropertyContext property : context.property()) {
      options.add(
          new Option(
              Span.of(property),
              String.join(" ", property.words.stream().map(word -> word.getText()).toList()),
              property.model == null ? "" : property.model.getText(),
              property.expr() == null ? null : expressions.closure(property.expr())));
    }
    return new Asserted(
        Trees.textAfterKeyword(context),
        Span.of(context),
        context.negated != null,
        subject,
        options);
  }
}
