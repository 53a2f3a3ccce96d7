package dev.pleat.csp.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator of CSP. Each is the body of a {@link Closure}. */
public sealed interface ProcessExpr extends Expr {

  /** {@code head fields -> next}. */
  record Prefix(Span span, Expr head, List<Field> fields, Expr next) implements ProcessExpr {}

  /** {@code condition & process}. */
  record Guard(Span span, Expr condition, Expr process) implements ProcessExpr {}

  /** {@code process \ events}. */
  record Hide(Span span, Expr process, Expr events) implements ProcessExpr {}

  /** {@code process /\ interrupter}. */
  record Interrupt(Span span, Expr process, Expr interrupter) implements ProcessExpr {}

  /**
   * An associative operator over its operands, once for each way to satisfy the statements. So
   * {@code P [] Q [] R} has no statements, and a replicated operator has one operand.
   *
   * @param shared the events on which a parallel synchronises; null for interleaving
   */
  record Combine(
      Span span,
      Combinator combinator,
      @Nullable Expr shared,
      List<Statement> statements,
      List<Closure> operands)
      implements ProcessExpr {}

  /** The associative operators. */
  enum Combinator {
    EXTERNAL_CHOICE,
    INTERNAL_CHOICE,
    PARALLEL,
    SEQUENCE
  }

  /** What follows the channel in a prefix. */
  sealed interface Field {
    Span span();
  }

  /** {@code !value}. */
  record Output(Span span, Expr value) implements Field {}

  /** {@code ?pattern}, or {@code ?pattern:restriction}. */
  record Input(Span span, Pattern pattern, @Nullable Expr restriction) implements Field {}
}
