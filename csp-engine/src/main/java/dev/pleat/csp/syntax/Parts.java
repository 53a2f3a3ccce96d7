package dev.pleat.csp.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes expressions apart, for those who read a script without running it. */
public final class Parts {
  private Parts() {}

  /** The direct parts, less the sets and relations that hide, rename or synchronise events. */
  public static List<Expr> of(Expr expr) {
    if (expr instanceof Closure closure) {
      return List.of(closure.body());
    } else if (expr instanceof ProcessExpr process) {
      return ofProcess(process);
    } else if (expr instanceof Expr.Apply apply) {
      return concat(List.of(apply.function()), apply.arguments());
    } else if (expr instanceof Expr.Unary unary) {
      return List.of(unary.operand());
    } else if (expr instanceof Expr.Binary binary) {
      return List.of(binary.left(), binary.right());
    } else if (expr instanceof Expr.If choice) {
      return List.of(choice.condition(), choice.then(), choice.otherwise());
    } else if (expr instanceof Expr.Let let) {
      return concat(let.definitions().stream().map(Parts::body).toList(), List.of(let.body()));
    } else if (expr instanceof Expr.Function function) {
      return function.clauses().stream().map(Expr.Clause::body).toList();
    } else if (expr instanceof Expr.Collect collect) {
      return concat(sources(collect.statements()), collect.items());
    } else if (expr instanceof Expr.Range range) {
      return range.to() == null ? List.of(range.from()) : List.of(range.from(), range.to());
    }
    return expr instanceof Expr.NewTag tag ? tag.fields() : List.of();
  }

  private static List<Expr> ofProcess(ProcessExpr expr) {
    if (expr instanceof ProcessExpr.Prefix prefix) {
      List<Expr> parts = new ArrayList<>(List.of(prefix.head()));
      for (ProcessExpr.Field field : prefix.fields()) {
        if (field instanceof ProcessExpr.Output output) {
          parts.add(output.value());
        } else if (field instanceof ProcessExpr.Input input && input.restriction() != null) {
          parts.add(input.restriction());
        }
      }
      parts.add(prefix.next());
      return parts;
    } else if (expr instanceof ProcessExpr.Guard guard) {
      return List.of(guard.condition(), guard.process());
    } else if (expr instanceof ProcessExpr.Combine combine) {
      return concat(sources(combine.statements()), combine.operands());
    } else if (expr instanceof ProcessExpr.Hide hide) {
      return List.of(hide.process());
    } else if (expr instanceof ProcessExpr.Rename rename) {
      return List.of(rename.process());
    } else if (expr instanceof ProcessExpr.Interrupt interrupt) {
      return List.of(interrupt.process(), interrupt.interrupter());
    } else if (expr instanceof ProcessExpr.Timeout timeout) {
      return List.of(timeout.process(), timeout.next());
    } else if (expr instanceof ProcessExpr.Throw thrower) {
      return List.of(thrower.process(), thrower.handler());
    } else if (expr instanceof ProcessExpr.Linked linked) {
      return linked.operands();
    }
    return expr instanceof ProcessExpr.Alphabetised parallel ? parallel.operands() : List.of();
  }

  /** An expression without its closure. */
  public static Expr bare(Expr expr) {
    return expr instanceof Closure closure ? closure.body() : expr;
  }

  /** What a name stands for; a pattern's variable stands for itself. */
  public static Expr body(Binder binder) {
    Closure definition = binder.definition();
    return definition == null ? new Expr.Name(binder.span(), binder) : definition.body();
  }

  /** The definition that {@code P} or {@code P(x)} calls. */
  public static Optional<Binder> callee(Expr call) {
    Expr head = bare(call);
    while (head instanceof Expr.Apply apply) {
      head = apply.function();
    }
    return head instanceof Expr.Name name && name.binder().definition() != null
        ? Optional.of(name.binder())
        : Optional.empty();
  }

  /** The parts of {@code a.b.c}; anything else is its own one part. */
  public static List<Expr> dotted(Expr expr) {
    List<Expr> parts = new ArrayList<>();
    addDotted(expr, parts);
    return parts;
  }

  /** The variable that a pattern is, if it is no more than that. */
  public static Optional<Binder> variable(@Nullable Pattern pattern) {
    return pattern instanceof Pattern.Variable variable
        ? Optional.of(variable.binder())
        : Optional.empty();
  }

  private static void addDotted(Expr expr, List<Expr> parts) {
    if (expr instanceof Expr.Binary dot && dot.operator() == Expr.Operator.DOT) {
      addDotted(dot.left(), parts);
      addDotted(dot.right(), parts);
    } else {
      parts.add(expr);
    }
  }

  private static List<Expr> sources(List<Expr.Statement> statements) {
    return statements.stream().map(Expr.Statement::expr).toList();
  }

  private static List<Expr> concat(List<Expr> first, List<? extends Expr> second) {
    List<Expr> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
