package dev.pleat.csp.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An expression that knows which local names it needs, so that it can be put aside with their
 * values and nothing else. That is what makes two states of a process equal.
 */
public final class Closure implements Expr {
  /**
   * The variables whose values a closure depends on, and the local definitions that it reaches.
   * Those are evaluated afresh from the variables, so they may be recursive and stay lazy.
   */
  public record Needs(List<Binder> variables, List<Binder> definitions) {}

  private record Applied(Expr expr, int times) {}

  private final int id;
  private final Expr body;
  private final List<Binder> uses;
  private @Nullable Needs needs;
  private @Nullable Boolean isProcess;
  private @Nullable Boolean makesProcess;

  Closure(int id, Expr body, Collection<Binder> uses) {
    this.id = id;
    this.body = body;
    this.uses = List.copyOf(uses);
  }

  /** Unique within a script. */
  public int id() {
    return id;
  }

  public Expr body() {
    return body;
  }

  @Override
  public Span span() {
    return body.span();
  }

  public Needs needs() {
    if (needs == null) {
      needs = new Needs(new ArrayList<>(), new ArrayList<>());
      Set<Binder> seen = new HashSet<>();
      for (Deque<Binder> due = new ArrayDeque<>(uses); !due.isEmpty(); ) {
        Binder binder = due.remove();
        Closure definition = binder.definition();
        if (seen.add(binder)) {
          (definition == null ? needs.variables() : needs.definitions()).add(binder);
          due.addAll(definition == null ? List.of() : definition.uses);
        }
      }
    }
    return needs;
  }

  /**
   * Whether the text shows this to be a process. Such an argument is never evaluated to identify a
   * state, so {@code P(n) = AFTER(a, P(n + 1))} unfolds one step at a time.
   */
  public boolean isProcess() {
    if (isProcess == null) {
      isProcess = body instanceof ProcessExpr || leadsToProcess(0);
    }
    return isProcess;
  }

  /** Whether the text shows this to be a process, or a function that gives one. */
  public boolean makesProcess() {
    if (makesProcess == null) {
      makesProcess =
          leadsToProcess(body instanceof Expr.Function function ? function.arities().size() : 0);
    }
    return makesProcess;
  }

  private boolean leadsToProcess(int applications) {
    Set<Binder> seen = new HashSet<>();
    Deque<Applied> due = new ArrayDeque<>(List.of(new Applied(body, applications)));
    while (!due.isEmpty()) {
      Applied next = due.remove();
      Expr expr = next.expr();
      int times = next.times();
      if (expr instanceof ProcessExpr && times == 0) {
        return true;
      } else if (expr instanceof Closure closure) {
        due.add(new Applied(closure.body, times));
      } else if (expr instanceof Expr.Let let) {
        due.add(new Applied(let.body(), times));
      } else if (expr instanceof Expr.If choice) {
        due.add(new Applied(choice.then(), times));
        due.add(new Applied(choice.otherwise(), times));
      } else if (expr instanceof Expr.Apply apply) {
        due.add(new Applied(apply.function(), times + 1));
      } else if (expr instanceof Expr.Function function && times >= function.arities().size()) {
        for (Expr.Clause clause : function.clauses()) {
          due.add(new Applied(clause.body(), times - function.arities().size()));
        }
      } else if (expr instanceof Expr.Name name && seen.add(name.binder())) {
        Closure definition = name.binder().definition();
        if (definition != null) {
          due.add(new Applied(definition, times));
        }
      }
    }
    return false;
  }
}
