package dev.pleat.csp.process;

import static dev.pleat.csp.store.Moves.TAU;

import dev.pleat.csp.eval.Suspended;
import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.store.Moves;
import dev.pleat.csp.syntax.ProcessExpr.Prefix;
import dev.pleat.csp.syntax.Span;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/**
 * Which prefixes take part in the transitions of a term. The answer for each term is kept as a list
 * of moves whose targets are the prefixes' numbers, and follows from those of its operands.
 */
public final class Participants {
  private final Machine machine;
  private final Budget budget;
  private final Terms terms;
  private final Unfolder unfolder;
  private final KeptMoves moves;
  private final Structure structure;
  private final ToIntFunction<Span> numbers;
  private final KeptMoves fired;
  // A prefix with a $ chooses by an internal step, and its event is then that of an offer.
  private final IntTable prefixOfOffer = new IntTable();

  Participants(
      Machine machine,
      Budget budget,
      Terms terms,
      Unfolder unfolder,
      KeptMoves moves,
      ToIntFunction<Span> numbers) {
    this.machine = machine;
    this.budget = budget;
    this.terms = terms;
    this.unfolder = unfolder;
    this.moves = moves;
    this.numbers = numbers;
    structure = machine.structure();
    fired = new KeptMoves(budget, this::fired);
  }

  /** Gives each prefix that takes part in some transition of a term on an event, or on tau. */
  public void forEach(int term, int event, IntConsumer prefixes) {
    for (int i = fired.find(term, event); i < fired.end(term) && fired.event(i) == event; i++) {
      prefixes.accept(fired.target(i));
    }
  }

  private Moves fired(int term) {
    Moves out = new Moves();
    budget.enter();
    try {
      gather(term, out);
    } finally {
      budget.leave();
    }
    out.sortDistinct();
    return out;
  }

  private interface Firing {
    void accept(int event, int prefix);
  }

  private void gather(int term, Moves out) {
    switch (terms.operator(term)) {
      case Terms.LEAF -> leaf(term, out);
      case Terms.OFFER -> {
        for (int i = 1; prefixOfOffer.get(term) >= 0 && i < terms.arity(term); i += 2) {
          out.add(terms.operand(term, i), prefixOfOffer.get(term));
        }
      }
      case Terms.CHOICE, Terms.INTERRUPT -> {
        for (int i = 0; i < terms.arity(term); i++) {
          each(terms.operand(term, i), out::add);
        }
      }
      case Terms.SEQUENCE, Terms.TIMEOUT, Terms.THROW -> each(terms.operand(term, 0), out::add);
      case Terms.PARALLEL,
          Terms.TIMED_PARALLEL,
          Terms.SYNC_CHOICE,
          Terms.SYNC_INTERRUPT,
          Terms.LINKED ->
          parallel(term, out);
      case Terms.HIDE, Terms.RENAME, Terms.RESTRICT ->
          each(terms.operand(term, 0), (event, prefix) -> relabel(term, event, prefix, out));
      case Terms.PRIORITISE ->
          each(
              terms.operand(term, 0),
              (event, prefix) -> {
                if (offers(term, event)) {
                  out.add(event, prefix);
                }
              });
      case Terms.CHASE -> {
        IntArrayList run = new IntArrayList();
        machine.chase(terms.operand(term, 0), run::add);
        each(run.popInt(), out::add);
        run.forEach((int passed) -> forEach(passed, TAU, prefix -> out.add(TAU, prefix)));
      }
      default -> {}
    }
  }

  private void leaf(int term, Moves out) {
    if (unfolder.process(terms.operand(term, 0)) instanceof Suspended suspended
        && suspended.closure().body() instanceof Prefix prefix) {
      int number = numbers.applyAsInt(prefix.span());
      for (int i = moves.start(term); number >= 0 && i < moves.end(term); i++) {
        if (moves.event(i) == TAU) {
          prefixOfOffer.set(moves.target(i), number);
        } else if (prefix.clock() == null || moves.target(i) != term) {
          out.add(moves.event(i), number);
        }
      }
    }
  }

  private void relabel(int term, int event, int prefix, Moves out) {
    for (int image : event == TAU ? new int[] {TAU} : structure.images(term, event)) {
      out.add(image, prefix);
    }
  }

  private void parallel(int term, Moves out) {
    int left = terms.operand(term, 0);
    int right = terms.operand(term, 1);
    each(
        right,
        (event, prefix) -> {
          if (event == TAU || !structure.needsLeft(term, event)) {
            out.add(event, prefix);
          }
        });
    // The left side's own moves lead, since what meets a prefix may be no prefix, such as RUN.
    int previous = Moves.TICK;
    for (int i = moves.start(left); i < moves.end(left); i++) {
      if (moves.event(i) != previous) {
        previous = moves.event(i);
        fromLeft(term, previous, out);
      }
    }
    forEach(left, TAU, prefix -> out.add(TAU, prefix));
  }

  private void fromLeft(int term, int event, Moves out) {
    int left = terms.operand(term, 0);
    int right = terms.operand(term, 1);
    int[] partners = event == TAU ? new int[0] : structure.partners(term, event);
    int result = partners.length > 0 && structure.isLinked(term) ? TAU : event;
    IntConsumer add = prefix -> out.add(result, prefix);
    if (partners.length == 0) {
      forEach(left, event, add);
    }
    for (int partner : partners) {
      if (offers(right, partner)) {
        forEach(left, event, add);
        forEach(right, partner, add);
      }
    }
  }

  private boolean offers(int term, int event) {
    int first = moves.find(term, event);
    return first < moves.end(term) && moves.event(first) == event;
  }

  private void each(int term, Firing firing) {
    for (int i = fired.start(term), end = fired.end(term); i < end; i++) {
      firing.accept(fired.event(i), fired.target(i));
    }
  }
}
