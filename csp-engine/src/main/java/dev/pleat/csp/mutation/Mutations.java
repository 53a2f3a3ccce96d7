package dev.pleat.csp.mutation;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.syntax.Closure;
import dev.pleat.csp.syntax.Excerpts;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.Parts;
import dev.pleat.csp.syntax.ProcessExpr;
import dev.pleat.csp.syntax.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Goes through the definitions that make a script's behaviour, and notes what may go wrong. */
public final class Mutations {
  private static final int MAX_TARGETS = 4;

  /** A branch that starts on this channel only tells an observer the state. */
  private static final String PROBE = "probe'";

  /** The definition around an expression, and whether an event comes between their starts. */
  private record Within(Binder definition, List<String> parameters, boolean isGuarded) {
    Optional<String> parameter(String name) {
      return Optional.of(name).filter(each -> !each.isEmpty() && parameters.contains(each));
    }
  }

  private final Budget budget;
  private final Edits edits;
  private final Definitions definitions = new Definitions();
  // The variables of replicated operators, which in an event are inputs rather than answers.
  private final Set<Binder> drawn = new HashSet<>();

  private Mutations(List<Binder> all, Budget budget) {
    this.budget = budget;
    Excerpts excerpts = new Excerpts();
    edits = new Edits(excerpts, new Sorts(all, excerpts, budget));
  }

  /** The changes to a script with these top-level definitions, definition by definition. */
  public static List<Change> of(List<Binder> all, Budget budget) {
    Mutations mutations = new Mutations(all, budget);
    mutations.definitions.behaviour(all).forEach(each -> mutations.define(each, List.of()));
    return mutations.edits.all();
  }

  private void define(Binder definition, List<String> outer) {
    Expr body = Parts.body(definition);
    if (body instanceof Expr.Function function) {
      for (Expr.Clause clause : function.clauses()) {
        List<String> parameters = new ArrayList<>(outer);
        parameters.addAll(Definitions.names(clause.patterns()));
        visit(clause.body(), new Within(definition, parameters, false));
      }
    } else {
      visit(body, new Within(definition, outer, false));
    }
  }

  private void visit(Expr expr, Within within) {
    budget.enter();
    if (expr instanceof ProcessExpr.Prefix prefix) {
      prefix(prefix, within);
    } else if (expr instanceof Expr.Let let) {
      let.definitions().forEach(local -> local(local, within));
      visit(let.body(), within);
    } else if (Parts.callee(expr).filter(Definitions::makesProcess).isPresent()) {
      call(Parts.bare(expr), Parts.callee(expr).orElseThrow(), within);
    } else {
      operator(expr);
      Parts.of(expr).forEach(part -> visit(part, within));
    }
    budget.leave();
  }

  private void operator(Expr expr) {
    if (expr instanceof ProcessExpr.Guard guard) {
      edits.condition(guard.condition());
    } else if (expr instanceof Expr.If choice) {
      edits.condition(choice.condition());
    } else if (expr instanceof Expr.Binary binary) {
      edits.operator(binary);
    } else if (expr instanceof Expr.Apply call && !call.arguments().isEmpty()) {
      edits.pick(call);
      edits.bound(call);
    } else if (expr instanceof ProcessExpr.Combine combine) {
      for (Expr.Statement statement : combine.statements()) {
        Parts.variable(statement.pattern()).ifPresent(drawn::add);
        if (statement.pattern() == null) {
          edits.condition(statement.expr());
        }
      }
    }
  }

  private void prefix(ProcessExpr.Prefix prefix, Within within) {
    List<Expr> head = Parts.dotted(prefix.head());
    String channel = Parts.callee(head.get(0)).map(Binder::name).orElse("");
    if (channel.equals(PROBE)) {
      return;
    }
    if (!channel.endsWith("'")) {
      // Dots mostly address an event, so only the last of them may carry an answer.
      if (prefix.fields().isEmpty() && head.size() > 1) {
        answer(prefix, head.get(head.size() - 1));
      }
      for (ProcessExpr.Field field : prefix.fields()) {
        if (field instanceof ProcessExpr.Output output) {
          Parts.dotted(output.value()).forEach(value -> answer(prefix, value));
        }
      }
      List<Expr> parts = Parts.of(prefix);
      parts.subList(0, parts.size() - 1).forEach(part -> visit(part, within));
    }
    visit(prefix.next(), new Within(within.definition(), within.parameters(), true));
  }

  private void answer(ProcessExpr.Prefix prefix, Expr value) {
    if (!(value instanceof Expr.Name name && drawn.contains(name.binder()))) {
      edits.answer(prefix.span(), value);
    }
  }

  private void local(Binder local, Within within) {
    Expr body = Parts.body(local);
    if (body instanceof Expr.Function || Definitions.makesProcess(local)) {
      define(local, within.parameters());
      return;
    }
    // A variable of a pattern, as in (x, y) = f(z), has no expression of its own to change.
    if (body.span().start() >= local.span().end()) {
      Span equation = new Span(body.span().source(), local.span().start(), body.span().end());
      edits.update(equation, body, within.parameter(local.name().replaceFirst("'.*", "")));
    }
    visit(body, within);
  }

  private void call(Expr call, Binder callee, Within within) {
    List<Expr> arguments = arguments(call);
    List<String> parameters = Definitions.parameters(callee);
    Map<String, String> given = new HashMap<>();
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      String parameter = i < parameters.size() ? parameters.get(i) : "";
      given.put(parameter, edits.text(argument));
      if (!isChangedElsewhere(argument)) {
        edits.update(call.span(), argument, within.parameter(parameter));
      }
      visit(argument, within);
    }
    given.remove("");
    if (definitions.isState(within.definition())) {
      definitions.neighbours(within.definition()).stream()
          .filter(other -> !other.equals(callee))
          .filter(other -> within.isGuarded() || !other.equals(within.definition()))
          .flatMap(other -> callOf(other, given, within).stream())
          .limit(MAX_TARGETS)
          .forEach(other -> edits.replace(call, other, "the target is another"));
    }
  }

  /** A process has its own changes, and so has a value that a {@code let} has named. */
  private static boolean isChangedElsewhere(Expr argument) {
    return (argument instanceof Closure closure && closure.isProcess())
        || (Parts.bare(argument) instanceof Expr.Name
            && Parts.callee(argument).filter(name -> !name.isGlobal()).isPresent());
  }

  private static List<Expr> arguments(Expr call) {
    List<Expr> arguments = new ArrayList<>();
    for (Expr head = call; head instanceof Expr.Apply apply; head = apply.function()) {
      arguments.addAll(0, apply.arguments());
    }
    return arguments;
  }

  /** A call whose arguments are those given under the same names, or the caller's parameters. */
  private static Optional<String> callOf(Binder target, Map<String, String> given, Within within) {
    List<String> arguments = new ArrayList<>();
    for (String parameter : Definitions.parameters(target)) {
      Optional<String> argument =
          Optional.ofNullable(given.get(parameter)).or(() -> within.parameter(parameter));
      if (argument.isEmpty()) {
        return Optional.empty();
      }
      arguments.add(argument.get());
    }
    return Optional.of(
        target.name() + (arguments.isEmpty() ? "" : "(" + String.join(", ", arguments) + ")"));
  }
}
