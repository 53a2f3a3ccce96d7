package dev.pleat.csp.syntax;

import dev.pleat.csp.syntax.CspmParser.ExprContext;
import dev.pleat.csp.syntax.CspmParser.TimedContext;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the text of a {@code Timed} section leaves unsaid: that its processes let time pass.
 */
final class TimedSections {
  private static final String TOCK = "tock";

  private final Scope scope;
  private final Expressions expressions;

  TimedSections(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.expressions = expressions;
  }

  /** The event that marks time; null outside a timed section. */
  @Nullable Expr tock(ExprContext context) {
    TimedContext section = section(context);
    return section == null ? null : tock(Span.of(section.start));
  }

  ProcessExpr.@Nullable Clock clock(ExprContext context) {
    TimedContext section = section(context);
    if (section == null) {
      return null;
    }
    Span span = Span.of(section.start);
    if (section.arguments().expr().size() != 1) {
      throw span.error("'Timed' takes one function", "it gives the time that each event takes");
    }
    return new ProcessExpr.Clock(
        tock(span), scope.outsideLocals(() -> expressions.read(section.arguments().expr(0))));
  }

  /** What a name means where it stands, since a few built-in ones depend on the clock. */
  Expr name(ExprContext context, Expr resolved) {
    if (!(resolved instanceof Expr.Literal)) {
      return resolved;
    }
    Span span = resolved.span();
    String name = context.getText();
    if (name.equals("WAIT") || name.equals("timed_priority")) {
      return new Expr.Apply(span, resolved, List.of(tock(span)));
    }
    if ((name.equals("STOP") || name.equals("SKIP")) && section(context) != null) {
      return scope.closure(() -> new ProcessExpr.Idle(span, tock(span), name.equals("SKIP")));
    }
    return resolved;
  }

  private Expr tock(Span span) {
    return scope.outsideLocals(
        () -> {
          if (scope.find(TOCK) == null) {
            throw span.error("timed processes need the event 'tock'", "add: channel tock");
          }
          return scope.resolve(TOCK, span);
        });
  }

  private static @Nullable TimedContext section(ExprContext context) {
    for (ParserRuleContext at = context; at.getParent() != null; at = at.getParent()) {
      if (at.getParent() instanceof TimedContext section && section.declarations().equals(at)) {
        return section;
      }
    }
    return null;
  }
}
