package dev.pleat.csp.syntax;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.value.Value;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** The names in force while a script's text is resolved, and the mistakes found so far. */
final class Scope {
  private static final int MAX_ERRORS = 100;
  private static final Set<String> UNSUPPORTED =
      Set.of(
          "Proc",
          "Map",
          "extensions",
          "productions",
          "show",
          "emptyMap",
          "mapDelete",
          "mapFromList",
          "mapLookup",
          "mapMember",
          "mapToList",
          "mapUpdate",
          "mapUpdateMultiple",
          "relational_image",
          "relational_inverse_image",
          "transpose",
          "mtransclose");

  private record Local(Binder binder, @Nullable Local outer) {}

  private final Budget budget;
  private final Map<String, Value> builtIn;
  private final Map<String, Binder> globals = new LinkedHashMap<>();
  private final Set<Diagnostic> errors = new LinkedHashSet<>();
  private @Nullable Local locals;
  private Set<Binder> uses = new LinkedHashSet<>();
  private int nextId;

  Scope(Map<String, Value> builtIn, Budget budget) {
    this.builtIn = builtIn;
    this.budget = budget;
  }

  Map<String, Binder> globals() {
    return globals;
  }

  /** A mark for {@link #bind} and {@link #define}: names made from now on must differ. */
  int mark() {
    return nextId;
  }

  Binder define(String name, Span span, boolean isGlobal, int mark) {
    if (!isGlobal) {
      return bind(name, span, mark);
    }
    Binder binder = new Binder(name, span, nextId++, true);
    Binder earlier = globals.putIfAbsent(name, binder);
    if (earlier != null) {
      twice(binder, earlier);
    }
    return binder;
  }

  Binder bind(String name, Span span, int mark) {
    Binder binder = new Binder(name, span, nextId++, false);
    for (Local l = locals; l != null && l.binder().id() >= mark; l = l.outer()) {
      budget.spend(1);
      if (l.binder().name().equals(name)) {
        twice(binder, l.binder());
      }
    }
    locals = new Local(binder, locals);
    return binder;
  }

  private void twice(Binder binder, Binder earlier) {
    error(
        binder.span(),
        "'" + binder.name() + "' is declared twice",
        "the other is at " + earlier.span().place());
  }

  @Nullable Binder find(String name) {
    for (Local local = locals; local != null; local = local.outer()) {
      budget.spend(1);
      if (local.binder().name().equals(name)) {
        return local.binder();
      }
    }
    return globals.get(name);
  }

  Expr resolve(String name, Span span) {
    Binder binder = find(name);
    if (binder != null) {
      if (!binder.isGlobal()) {
        uses.add(binder);
      }
      return new Expr.Name(span, binder);
    }
    Value value = builtIn.get(name);
    if (value != null) {
      return new Expr.Literal(span, value);
    }
    if (!UNSUPPORTED.contains(name)) {
      error(span, "'" + name + "' is not defined", Suggestions.hint(name, visibleNames()));
    }
    return new Expr.Unsupported(span, "the built-in '" + name + "'");
  }

  private Collection<String> visibleNames() {
    List<String> names = new ArrayList<>();
    for (Local local = locals; local != null; local = local.outer()) {
      names.add(local.binder().name());
    }
    names.addAll(globals.keySet());
    names.addAll(new TreeSet<>(builtIn.keySet()));
    return names;
  }

  /** Builds something one level deeper in the syntax. */
  <T> T deeper(ParserRuleContext context, Supplier<T> build) {
    try {
      budget.enter();
      try {
        return build.get();
      } finally {
        budget.leave();
      }
    } catch (Mistake e) {
      throw e.at(Span.of(context).place());
    }
  }

  /** Builds something whose local names end with it. */
  <T> T nested(Supplier<T> build) {
    Local outer = locals;
    try {
      return build.get();
    } finally {
      locals = outer;
    }
  }

  /** Builds something that sees no local name. */
  <T> T outsideLocals(Supplier<T> build) {
    return nested(
        () -> {
          locals = null;
          return build.get();
        });
  }

  /** As {@link #nested}, and notes which local names from outside are used. */
  Closure closure(Supplier<Expr> build) {
    Set<Binder> outer = uses;
    Set<Binder> inner = new LinkedHashSet<>();
    int id = nextId++;
    uses = inner;
    try {
      Expr body = nested(build);
      inner.removeIf(binder -> binder.id() > id);
      budget.allocate(inner.size());
      outer.addAll(inner);
      return body instanceof Closure closure ? closure : new Closure(id, body, inner);
    } finally {
      uses = outer;
    }
  }

  void error(Span span, String message, String hint) {
    errors.add(new Diagnostic(span.place(), message, hint));
    if (errors.size() == MAX_ERRORS) {
      throw failure();
    }
  }

  /** Builds something, and throws all the mistakes found on the way. */
  <T> T checked(Supplier<T> build) {
    errors.clear();
    T result = build.get();
    if (!errors.isEmpty()) {
      throw failure();
    }
    return result;
  }

  private InvalidInputException failure() {
    return new InvalidInputException(
        errors.stream()
            .sorted(
                Comparator.comparing((Diagnostic d) -> d.place().file())
                    .thenComparingInt(d -> d.place().line())
                    .thenComparingInt(d -> d.place().column()))
            .toList());
  }
}
