package dev.pleat.csp;

import dev.pleat.csp.syntax.Expr;
import dev.pleat.diagnostic.Place;
import java.util.Optional;

/**
 * One {@code assert} of a script. {@link Semantics} evaluates its operands.
 *
 * @param text what follows {@code assert}, on one line and without comments
 * @param tauPriority the events that may happen only when no internal step can
 */
public record Assertion(
    String text, Place place, boolean negated, Claim claim, Optional<Operand> tauPriority) {

  /** What is asserted. */
  public sealed interface Claim {}

  /** {@code spec [T= impl}. */
  public record Refines(Operand spec, Model model, Operand impl) implements Claim {}

  /** {@code process :[deadlock free [F]]} and the like. */
  public record Property(Operand process, Kind kind, Model model) implements Claim {}

  /** {@code process :[has trace]: trace}. */
  public record HasTrace(Operand process, Model model, Operand trace) implements Claim {}

  /** A boolean expression. */
  public record Holds(Operand condition) implements Claim {}

  /** Valid CSPm that Pleat cannot decide, such as "the revivals model". */
  public record Unsupported(String what) implements Claim {}

  /** The properties of a single process. */
  public enum Kind {
    DEADLOCK_FREE,
    DIVERGENCE_FREE,
    DETERMINISTIC
  }

  /** Traces, stable failures, or failures and divergences. */
  public enum Model {
    T,
    F,
    FD
  }

  /** An expression of an assertion, not yet evaluated. */
  public static final class Operand {
    private final Expr expr;

    Operand(Expr expr) {
      this.expr = expr;
    }

    Expr expr() {
      return expr;
    }

    public Place place() {
      return expr.span().place();
    }
  }
}
