package dev.pleat.csp.check;

import static dev.pleat.csp.TransitionSystem.TAU;

import dev.pleat.csp.EventOrder;
import dev.pleat.csp.StateLimitReached;
import dev.pleat.csp.TransitionSystem;
import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.store.Moves;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A system with its silence made visible, as a loop on each state that is stable with no output,
 * can diverge, or has terminated. Tick is an internal step.
 *
 * <p>Ids of events are dense, so silence is event 0 here, and every other event is one higher.
 */
final class Suspension implements TransitionSystem {
  private static final int QUIET = 0;
  private static final int CONVERGES = 0;
  // Also the mark of a state on the path being followed: a step back to it closes a cycle.
  private static final int DIVERGES = 1;

  private final TransitionSystem system;
  private final IntPredicate outputs;
  private final int maxStates;
  private final IntTable marks = new IntTable();
  private final Moves moves = new Moves();

  Suspension(TransitionSystem system, IntPredicate outputs, int maxStates) {
    this.system = system;
    this.outputs = outputs;
    this.maxStates = maxStates;
  }

  /** The system's own id of an event, or {@link Checker#SILENCE}. */
  static int original(int event) {
    return event == QUIET ? Checker.SILENCE : event - 1;
  }

  static List<Integer> originals(List<Integer> events) {
    return events.stream().map(Suspension::original).toList();
  }

  static IntPredicate outputs(IntPredicate outputs) {
    return event -> event == QUIET || outputs.test(original(event));
  }

  /** Silence comes last. */
  static EventOrder order(EventOrder order) {
    return (a, b) ->
        a == QUIET || b == QUIET ? Integer.compare(b, a) : order.compare(original(a), original(b));
  }

  @Override
  public int initial() {
    return system.initial();
  }

  @Override
  public void transitions(int state, Sink sink) {
    moves.truncate(0);
    system.transitions(state, moves::add);
    boolean stable = true;
    boolean speaks = false;
    for (int i = 0; i < moves.size(); i++) {
      int event = moves.event(i);
      stable &= event >= 0;
      speaks |= event >= 0 && outputs.test(event);
      sink.accept(event < 0 ? TAU : event + 1, moves.target(i));
    }
    if (stable ? !speaks : mayDiverge(state)) {
      sink.accept(QUIET, state);
    }
  }

  /** Depth-first. Once a cycle is met, every state on the path diverges, as it is marked. */
  private boolean mayDiverge(int start) {
    // A state to enter, or the complement of one to leave.
    IntArrayList stack = IntArrayList.of(start);
    for (int entered = 0; !stack.isEmpty(); ) {
      int state = stack.popInt();
      if (state < 0) {
        marks.set(~state, CONVERGES);
      } else if (marks.get(state) == DIVERGES) {
        return true;
      } else if (marks.get(state) == IntTable.ABSENT) {
        if (++entered > maxStates) {
          throw new StateLimitReached(maxStates);
        }
        marks.set(state, DIVERGES);
        stack.push(~state);
        system.transitions(
            state,
            (event, target) -> {
              if (event == TAU) {
                stack.push(target);
              }
            });
      }
    }
    return false;
  }
}
