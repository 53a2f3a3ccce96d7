package dev.pleat.csp.mutation;

import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.syntax.Closure;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.Parts;
import dev.pleat.csp.syntax.Pattern;
import dev.pleat.csp.syntax.ProcessExpr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Which definitions use which. */
final class Definitions {
  private static final int MAX_NEIGHBOURS = 16;

  private record Summary(Set<Binder> uses, boolean hasPrefix) {}

  private final Map<Binder, Summary> summaries = new HashMap<>();

  /** Those that make processes and those that they use, less all that a type depends on. */
  List<Binder> behaviour(List<Binder> all) {
    Set<Binder> found = reach(all.stream().filter(Definitions::makesProcess).toList());
    found.removeAll(reach(all.stream().filter(Definitions::isType).toList()));
    return all.stream().filter(found::contains).toList();
  }

  /** The states that a process may come to soon: itself first, then the nearest. */
  List<Binder> neighbours(Binder process) {
    return reach(List.of(process), Definitions::makesProcess, MAX_NEIGHBOURS).stream()
        .filter(this::isState)
        .toList();
  }

  /** Whether a definition is a process with a prefix of its own. */
  boolean isState(Binder binder) {
    return summary(binder).hasPrefix() && makesProcess(binder);
  }

  static boolean makesProcess(Binder binder) {
    Closure definition = binder.definition();
    return definition != null && definition.makesProcess();
  }

  /** The names of a definition's parameters, with an empty one for a pattern that is no name. */
  static List<String> parameters(Binder binder) {
    return Parts.body(binder) instanceof Expr.Function function
        ? names(function.clauses().get(function.clauses().size() - 1).patterns())
        : List.of();
  }

  static List<String> names(List<Pattern> patterns) {
    return patterns.stream().map(p -> Parts.variable(p).map(Binder::name).orElse("")).toList();
  }

  private static boolean isType(Binder binder) {
    Expr body = Parts.body(binder);
    return body instanceof Expr.NewTag
        || (body instanceof Expr.Unary unary && unary.operator() == Expr.UnaryOperator.TYPE);
  }

  private Set<Binder> reach(List<Binder> starts) {
    return reach(starts, used -> true, Integer.MAX_VALUE);
  }

  /** Breadth first, until so many have been found. */
  private Set<Binder> reach(List<Binder> starts, Predicate<Binder> through, int most) {
    Set<Binder> found = new LinkedHashSet<>(starts);
    List<Binder> due = new ArrayList<>(starts);
    for (int i = 0; i < due.size(); i++) {
      for (Binder used : summary(due.get(i)).uses()) {
        if (found.size() == most) {
          return found;
        }
        if (through.test(used) && found.add(used)) {
          due.add(used);
        }
      }
    }
    return found;
  }

  private Summary summary(Binder binder) {
    return summaries.computeIfAbsent(binder, Definitions::summarise);
  }

  private static Summary summarise(Binder binder) {
    Set<Binder> uses = new LinkedHashSet<>();
    boolean hasPrefix = false;
    for (Deque<Expr> due = new ArrayDeque<>(List.of(Parts.body(binder))); !due.isEmpty(); ) {
      Expr expr = due.remove();
      hasPrefix |= expr instanceof ProcessExpr.Prefix;
      if (expr instanceof Expr.Name name && name.binder().definition() != null) {
        uses.add(name.binder());
      }
      due.addAll(Parts.of(expr));
    }
    return new Summary(uses, hasPrefix);
  }
}
