package dev.pleat.csp.process;

import dev.pleat.csp.eval.Env;
import dev.pleat.csp.eval.Evaluator;
import dev.pleat.csp.eval.Primitive;
import dev.pleat.csp.eval.Suspended;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.syntax.Closure;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.ProcessExpr;
import dev.pleat.csp.syntax.ProcessExpr.Combinator;
import dev.pleat.csp.syntax.ProcessExpr.Combine;
import dev.pleat.csp.value.Value;
import dev.pleat.csp.value.Values;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Unfolds a process expression into a term, as far as its prefixes and internal choices. Calling a
 * process is therefore no step, and a recursion that reaches itself first is unguarded.
 */
final class Unfolder {
  private static final int UNFOLDING = -2;

  private final Evaluator evaluator;
  private final Events events;
  private final Terms terms;
  private final Interner<Value> processes = new Interner<>();
  private final IntTable termOfProcess = new IntTable();

  Unfolder(Evaluator evaluator, Events events, Terms terms) {
    this.evaluator = evaluator;
    this.events = events;
    this.terms = terms;
  }

  /** The process value that a leaf or a sequence refers to. */
  Value process(int id) {
    return processes.get(id);
  }

  int term(Expr expr, Env env) {
    try {
      evaluator.budget().enter();
      try {
        return expr instanceof Closure closure ? unfold(closure, env) : evaluate(expr, env);
      } finally {
        evaluator.budget().leave();
      }
    } catch (Mistake e) {
      throw e.at(expr.span().place());
    }
  }

  int term(int process) {
    int term = termOfProcess.get(process);
    if (term == UNFOLDING) {
      throw new Mistake(
          "unguarded recursion: this process reaches itself before any event",
          "put an event before the recursive call");
    }
    if (term == IntTable.ABSENT) {
      termOfProcess.set(process, UNFOLDING);
      try {
        term = unfold(process);
      } finally {
        termOfProcess.set(process, term);
      }
    }
    return term;
  }

  /** An operator's operands, for each way to satisfy its statements: terms, or waiting values. */
  int[] operands(Combine combine, Env env) {
    IntArrayList operands = new IntArrayList();
    evaluator.forEachBinding(
        combine.statements(),
        env,
        bound -> {
          for (Closure operand : combine.operands()) {
            evaluator.budget().allocate(1);
            // All but the first of a sequence wait, so they guard a recursion.
            boolean waits = combine.combinator() == Combinator.SEQUENCE && !operands.isEmpty();
            operands.add(
                waits ? processes.id(evaluator.suspend(operand, bound)) : term(operand, bound));
          }
        });
    return operands.toIntArray();
  }

  private int evaluate(Expr expr, Env env) {
    Value value = evaluator.eval(expr, env);
    if (value.kind() != Value.Kind.PROCESS) {
      throw Values.expected("a process", value);
    }
    return term(processes.id(value));
  }

  private int unfold(int process) {
    if (processes.get(process) instanceof Suspended suspended) {
      return isLeaf(suspended.closure().body())
          ? terms.leaf(process)
          : term(suspended.closure(), evaluator.resume(suspended));
    }
    Primitive primitive = (Primitive) processes.get(process);
    return switch (primitive.name()) {
      case STOP -> Terms.STOP;
      case SKIP -> Terms.SKIP;
      case DIV -> terms.leaf(process);
      case RUN, CHAOS -> {
        // A leaf without syntax has no place for a mistake, so its events are checked here.
        for (Value event : Values.set(primitive.items()[0]).members()) {
          events.id(event);
        }
        yield terms.leaf(process);
      }
    };
  }

  private static boolean isLeaf(Expr expr) {
    return expr instanceof ProcessExpr.Prefix
        || (expr instanceof Combine combine && combine.combinator() == Combinator.INTERNAL_CHOICE);
  }

  private int unfold(Closure closure, Env env) {
    Expr expr = closure.body();
    if (isLeaf(expr)) {
      return term(processes.id(evaluator.suspend(closure, env)));
    } else if (expr instanceof Combine combine) {
      return combine(combine, env);
    } else if (expr instanceof ProcessExpr.Guard guard) {
      return evaluator.holds(guard.condition(), env) ? term(guard.process(), env) : Terms.STOP;
    } else if (expr instanceof ProcessExpr.Hide hide) {
      return terms.hide(
          term(hide.process(), env), evaluator.eval(hide.events(), env, events::setId));
    } else if (expr instanceof ProcessExpr.Interrupt interrupt) {
      return terms.interrupt(term(interrupt.process(), env), term(interrupt.interrupter(), env));
    }
    // A function is a value only with its closure, and is then reported as no process.
    return evaluate(expr instanceof Expr.Function ? closure : expr, env);
  }

  private int combine(Combine combine, Env env) {
    int[] operands = operands(combine, env);
    if (combine.combinator() == Combinator.EXTERNAL_CHOICE) {
      return terms.choice(operands);
    }
    if (operands.length == 0) {
      return Terms.SKIP;
    }
    if (combine.combinator() == Combinator.PARALLEL) {
      Expr shared = combine.shared();
      int set = shared == null ? Events.NONE : evaluator.eval(shared, env, events::setId);
      return parallel(operands, 0, operands.length, set);
    }
    int waiting = Terms.END;
    for (int i = operands.length - 1; i > 0; i--) {
      waiting = terms.waiting(operands[i], waiting);
    }
    return terms.sequence(operands[0], waiting);
  }

  /** A balanced tree, so that a step of one component makes few new terms. */
  private int parallel(int[] operands, int from, int to, int shared) {
    if (to - from == 1) {
      return operands[from];
    }
    int middle = (from + to) >>> 1;
    return terms.parallel(
        parallel(operands, from, middle, shared), parallel(operands, middle, to, shared), shared);
  }
}
