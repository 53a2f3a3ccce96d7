package dev.pleat.csp.eval;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.Pattern;
import dev.pleat.csp.value.Compound;
import dev.pleat.csp.value.Row;
import dev.pleat.csp.value.SetValue;
import dev.pleat.csp.value.Value;
import java.util.ArrayList;
import java.util.List;

/** A sequence comprehension under way. It pauses where a generator's sequence is not yet known. */
final class Comprehension {
  private record Generator(int index, Pattern pattern, Env env, Cursor source) {}

  private final Evaluator evaluator;
  private final Budget budget;
  private final Expr.Collect syntax;
  private final List<Generator> open = new ArrayList<>();
  private final List<Value> items = new ArrayList<>();

  private Comprehension(Evaluator evaluator, Expr.Collect syntax) {
    this.evaluator = evaluator;
    this.budget = evaluator.budget();
    this.syntax = syntax;
  }

  static Value of(Expr.Collect syntax, Env env, Evaluator evaluator) {
    Comprehension comprehension = new Comprehension(evaluator, syntax);
    comprehension.goOn(0, env);
    return comprehension.run();
  }

  private Value run() {
    while (!open.isEmpty()) {
      Generator inner = open.get(open.size() - 1);
      if (inner.source().mustWait() && !items.isEmpty()) {
        boolean isEndless = open.stream().anyMatch(each -> each.source().isEndless());
        Value[] known = items.toArray(new Value[0]);
        return evaluator.sequences().piece(known, 0, new Deferred(budget, this::resume), isEndless);
      }
      if (inner.source().hasNext()) {
        Env bound = evaluator.matcher().match(inner.pattern(), inner.source().next(), inner.env());
        if (bound != null) {
          goOn(inner.index() + 1, bound);
        }
      } else {
        open.remove(open.size() - 1);
      }
    }
    return Row.sequence(items.toArray(new Value[0]));
  }

  /** Goes on in a copy, since work may be abandoned and done again. */
  private Value resume() {
    Comprehension copy = new Comprehension(evaluator, syntax);
    budget.allocate(2L * open.size());
    for (Generator each : open) {
      copy.open.add(new Generator(each.index(), each.pattern(), each.env(), each.source().copy()));
    }
    return copy.run();
  }

  /** Tests conditions up to the next generator, or else makes the items. */
  private void goOn(int from, Env env) {
    for (int i = from; i < syntax.statements().size(); i++) {
      Expr.Statement statement = syntax.statements().get(i);
      if (statement.pattern() != null) {
        Cursor source = evaluator.lazily(statement.expr(), env, this::drawable);
        open.add(new Generator(i, statement.pattern(), env, source));
        return;
      }
      if (!evaluator.holds(statement.expr(), env)) {
        return;
      }
    }
    budget.allocate(syntax.items().size());
    for (Expr item : syntax.items()) {
      items.add(evaluator.lazily(item, env));
    }
    Compound.checkSize(items.size());
  }

  private Cursor drawable(Value source) {
    Cursor cursor =
        new Cursor(source instanceof SetValue set ? Row.sequence(set.members()) : source, budget);
    // Opening it here puts a mistake at the generator, and spares a pause.
    return cursor.hasNext() ? cursor : new Cursor(Row.sequence(), budget);
  }
}
