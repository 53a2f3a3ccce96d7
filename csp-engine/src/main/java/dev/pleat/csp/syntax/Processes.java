package dev.pleat.csp.syntax;

import dev.pleat.csp.syntax.CspmParser.ExprContext;
import dev.pleat.csp.syntax.CspmParser.FieldContext;
import dev.pleat.csp.syntax.CspmParser.ProcessContext;
import dev.pleat.csp.syntax.CspmParser.ReplicatedContext;
import dev.pleat.csp.syntax.CspmParser.RestrictionContext;
import dev.pleat.csp.syntax.ProcessExpr.Combinator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of CSP's operators into expressions. */
final class Processes {
  private final Scope scope;
  private final Expressions expressions;

  Processes(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.expressions = expressions;
  }

  Expr operator(ProcessContext context) {
    Span span = Span.of(context);
    List<ExprContext> parts = context.expr();
    int operator = context.op.getType();
    if (context.CLOSE_EXCEPTION() != null) {
      return expressions.unsupported(context, context.op, "the exception operator");
    }
    return switch (operator) {
      case CspmLexer.ARROW -> prefix(context);
      case CspmLexer.GUARD -> new ProcessExpr.Guard(span, read(context, 0), read(context, 1));
      case CspmLexer.BACKSLASH -> new ProcessExpr.Hide(span, read(context, 0), read(context, 1));
      case CspmLexer.INTERRUPT ->
          new ProcessExpr.Interrupt(span, read(context, 0), read(context, 1));
      case CspmLexer.OPEN_PARALLEL ->
          combine(
              span, context.op, read(context, 1), List.of(), List.of(parts.get(0), parts.get(2)));
      case CspmLexer.EXTERNAL_CHOICE,
          CspmLexer.INTERNAL_CHOICE,
          CspmLexer.INTERLEAVE,
          CspmLexer.SEMICOLON ->
          combine(span, context.op, null, List.of(), Trees.operands(context, operator));
      default ->
          expressions.unsupported(context, context.op, name(context.op, context.links() != null));
    };
  }

  Expr replicated(ReplicatedContext context) {
    int operator = context.op.getType();
    if (operator == CspmLexer.BARS
        || operator == CspmLexer.OPEN_BRACKET
        || operator == CspmLexer.OPEN_SYNC_CHOICE) {
      return expressions.unsupported(
          context, context.op, name(context.op, context.links() != null));
    }
    List<ExprContext> parts = context.expr();
    Expr shared = parts.size() == 2 ? expressions.read(parts.get(0)) : null;
    List<Expr.Statement> statements = expressions.statements(context.statements());
    return combine(
        Span.of(context), context.op, shared, statements, List.of(parts.get(parts.size() - 1)));
  }

  private static String name(Token operator, boolean isLinked) {
    return switch (operator.getType()) {
      case CspmLexer.TIMEOUT -> "timeout";
      case CspmLexer.OPEN_SYNC_CHOICE -> "synchronising external choice";
      case CspmLexer.OPEN_SYNC_INTERRUPT -> "synchronising interrupt";
      default -> isLinked ? "linked parallel" : "alphabetised parallel";
    };
  }

  private Expr combine(
      Span span,
      Token operator,
      @Nullable Expr shared,
      List<Expr.Statement> statements,
      List<ExprContext> operands) {
    Combinator combinator =
        switch (operator.getType()) {
          case CspmLexer.EXTERNAL_CHOICE -> Combinator.EXTERNAL_CHOICE;
          case CspmLexer.INTERNAL_CHOICE -> Combinator.INTERNAL_CHOICE;
          case CspmLexer.SEMICOLON -> Combinator.SEQUENCE;
          default -> Combinator.PARALLEL;
        };
    List<Closure> closures = new ArrayList<>();
    for (ExprContext operand : operands) {
      closures.add(expressions.closure(operand));
    }
    return new ProcessExpr.Combine(span, combinator, shared, statements, closures);
  }

  private Expr prefix(ProcessContext context) {
    Deque<FieldContext> written = new ArrayDeque<>();
    ExprContext start = context.expr(0);
    while (start instanceof FieldContext field) {
      written.push(field);
      start = field.expr(0);
    }
    Expr head = expressions.read(start);
    List<ProcessExpr.Field> fields = new ArrayList<>();
    for (FieldContext field : written) {
      if (field.op.getType() == CspmLexer.OUTPUT) {
        fields.add(new ProcessExpr.Output(Span.of(field.expr(1)), expressions.read(field.expr(1))));
      } else {
        addInputs(field.expr(1), fields);
      }
      if (field.op.getType() == CspmLexer.ANY_INPUT) {
        head = new Expr.Unsupported(Span.of(field.op), "nondeterministic input");
      }
    }
    return new ProcessExpr.Prefix(Span.of(context.expr(0)), head, fields, read(context, 1));
  }

  /** {@code ?x.y} is {@code ?x?y}, unless a set restricts the two together. */
  private void addInputs(ExprContext input, List<ProcessExpr.Field> fields) {
    if (input instanceof RestrictionContext restricted) {
      Expr set = expressions.read(restricted.expr(1));
      Pattern pattern = new Patterns(scope).read(restricted.expr(0));
      fields.add(new ProcessExpr.Input(Span.of(input), pattern, set));
      return;
    }
    Patterns patterns = new Patterns(scope);
    for (ExprContext part : Trees.operands(input, CspmLexer.DOT)) {
      fields.add(new ProcessExpr.Input(Span.of(part), patterns.read(part), null));
    }
  }

  private Expr read(ProcessContext context, int index) {
    return expressions.read(context.expr(index));
  }
}
