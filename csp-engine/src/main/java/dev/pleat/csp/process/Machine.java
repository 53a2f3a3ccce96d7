package dev.pleat.csp.process;

import static dev.pleat.csp.store.Moves.TAU;
import static dev.pleat.csp.store.Moves.TICK;

import dev.pleat.csp.eval.Env;
import dev.pleat.csp.eval.Evaluator;
import dev.pleat.csp.eval.Primitive;
import dev.pleat.csp.eval.Suspended;
import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.store.Moves;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.ProcessExpr;
import dev.pleat.csp.value.Value;
import dev.pleat.csp.value.Values;

/**
 * The firing rules. The transitions of each operand are worked out once and kept, sorted by event,
 * so a new state of a network costs only the merging of its components' lists.
 *
 * <p>Tick is a signal: a side of a parallel terminates by an internal step, and the whole ticks
 * once both have. Every tick leads to {@link Terms#OMEGA}.
 */
public final class Machine {
  private final Evaluator evaluator;
  private final Budget budget;
  private final Events events;
  private final Offers offers;
  private final Terms terms;
  private final Unfolder unfolder;

  private final Moves kept = new Moves();
  private final IntTable starts = new IntTable();
  private final IntTable ends = new IntTable();

  public Machine(Evaluator evaluator, Events events, Offers offers) {
    this.evaluator = evaluator;
    this.budget = evaluator.budget();
    this.events = events;
    this.offers = offers;
    terms = new Terms(events);
    unfolder = new Unfolder(evaluator, events, terms);
  }

  public int term(Expr process) {
    return unfolder.term(process, Env.EMPTY);
  }

  /** The transitions of a term, sorted and without repeats. */
  public Moves moves(int term) {
    Moves moves = new Moves();
    budget.enter();
    try {
      fire(term, moves);
    } finally {
      budget.leave();
    }
    moves.sortDistinct();
    return moves;
  }

  /** Keeps the transitions of an operand, and returns the index of the first. */
  private int start(int term) {
    if (starts.get(term) == IntTable.ABSENT) {
      Moves moves = moves(term);
      budget.spend(2L * moves.size());
      starts.set(term, kept.size());
      for (int i = 0; i < moves.size(); i++) {
        kept.add(moves.event(i), moves.target(i));
      }
      ends.set(term, kept.size());
    }
    return starts.get(term);
  }

  private void fire(int term, Moves out) {
    switch (terms.operator(term)) {
      case Terms.SKIP -> out.add(TICK, Terms.OMEGA);
      case Terms.LEAF -> leaf(term, out);
      case Terms.CHOICE -> choice(term, out);
      case Terms.SEQUENCE -> sequence(terms.operand(term, 0), terms.operand(term, 1), out);
      case Terms.INTERRUPT -> interrupt(terms.operand(term, 0), terms.operand(term, 1), out);
      case Terms.HIDE -> hide(terms.operand(term, 0), terms.operand(term, 1), out);
      case Terms.PARALLEL ->
          parallel(terms.operand(term, 0), terms.operand(term, 1), terms.operand(term, 2), out);
      default -> {}
    }
  }

  private void leaf(int term, Moves out) {
    Value process = unfolder.process(terms.operand(term, 0));
    if (process instanceof Primitive primitive) {
      primitive(primitive, term, out);
      return;
    }
    Suspended suspended = (Suspended) process;
    Expr body = suspended.closure().body();
    Env env = evaluator.resume(suspended);
    if (body instanceof ProcessExpr.Prefix prefix) {
      Prefixes.forEachEvent(
          evaluator,
          offers,
          prefix,
          env,
          (event, bound) -> {
            budget.allocate(2);
            out.add(events.id(event), unfolder.term(prefix.next(), bound));
          });
      return;
    }
    for (int branch : unfolder.operands((ProcessExpr.Combine) body, env)) {
      out.add(TAU, branch);
    }
    if (out.size() == 0) {
      throw body.span().error("an internal choice needs at least one process", "its set is empty");
    }
  }

  private void primitive(Primitive primitive, int term, Moves out) {
    if (primitive.name() == Primitive.Name.DIV) {
      out.add(TAU, term);
      return;
    }
    if (primitive.name() == Primitive.Name.CHAOS) {
      out.add(TAU, Terms.STOP);
    }
    for (Value event : Values.set(primitive.items()[0]).members()) {
      out.add(events.id(event), term);
    }
  }

  private void choice(int term, Moves out) {
    for (int b = 0; b < terms.arity(term); b++) {
      int branch = terms.operand(term, b);
      for (int i = start(branch), end = ends.get(branch); i < end; i++) {
        int event = kept.event(i);
        budget.spend(event == TAU ? terms.arity(term) : 2);
        out.add(
            event, event == TAU ? terms.replaceBranch(term, b, kept.target(i)) : kept.target(i));
      }
    }
  }

  private void sequence(int first, int waiting, Moves out) {
    for (int i = start(first), end = ends.get(first); i < end; i++) {
      if (kept.event(i) == TICK) {
        out.add(
            TAU,
            terms.sequence(unfolder.term(terms.operand(waiting, 0)), terms.operand(waiting, 1)));
      } else {
        out.add(kept.event(i), terms.sequence(kept.target(i), waiting));
      }
    }
  }

  private void interrupt(int term, int interrupter, Moves out) {
    for (int i = start(term), end = ends.get(term); i < end; i++) {
      int event = kept.event(i);
      out.add(event, event == TICK ? Terms.OMEGA : terms.interrupt(kept.target(i), interrupter));
    }
    for (int i = start(interrupter), end = ends.get(interrupter); i < end; i++) {
      int event = kept.event(i);
      out.add(event, event == TAU ? terms.interrupt(term, kept.target(i)) : kept.target(i));
    }
  }

  /** The operand has as many states as the whole, so its transitions are not worth keeping. */
  private void hide(int term, int set, Moves out) {
    Moves inner = new Moves();
    fire(term, inner);
    for (int i = 0; i < inner.size(); i++) {
      int event = inner.event(i);
      out.add(events.contains(set, event) ? TAU : event, terms.hide(inner.target(i), set));
    }
  }

  private void parallel(int left, int right, int shared, Moves out) {
    int leftStart = start(left);
    int rightStart = start(right);
    int rightEnd = ends.get(right);
    for (int l = leftStart, end = ends.get(left); l < end; l++) {
      int event = kept.event(l);
      if (events.contains(shared, event)) {
        int r = kept.lowerBound(rightStart, rightEnd, event);
        for (; r < rightEnd && kept.event(r) == event; r++) {
          step(event, kept.target(l), kept.target(r), shared, out);
        }
      } else {
        step(event, kept.target(l), right, shared, out);
      }
    }
    for (int r = rightStart; r < rightEnd; r++) {
      if (!events.contains(shared, kept.event(r))) {
        step(kept.event(r), left, kept.target(r), shared, out);
      }
    }
  }

  private void step(int event, int left, int right, int shared, Moves out) {
    budget.allocate(1);
    out.add(event == TICK ? TAU : event, terms.parallel(left, right, shared));
  }
}
