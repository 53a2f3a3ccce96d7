package dev.pleat.csp;

import dev.pleat.csp.store.IntTuples;
import dev.pleat.csp.store.Moves;
import java.util.function.IntPredicate;

/**
 * CSP's operators on any transition systems, for processes that have no text. The sides of a
 * parallel terminate together, so it has no tau that they lack. Each call of {@code transitions}
 * asks each side once.
 */
public final class Operators {
  private Operators() {}

  /** {@code left [| synchronised |] right}. */
  public static TransitionSystem parallel(
      TransitionSystem left, IntPredicate synchronised, TransitionSystem right) {
    return new Product(left, synchronised, right);
  }

  /** {@code left ||| right}. */
  public static TransitionSystem interleave(TransitionSystem left, TransitionSystem right) {
    return parallel(left, event -> false, right);
  }

  /** {@code RUN(events)}, which always offers them all. */
  public static TransitionSystem run(int... events) {
    int[] offered = events.clone();
    return new TransitionSystem() {
      @Override
      public int initial() {
        return 0;
      }

      @Override
      public void transitions(int state, Sink sink) {
        for (int event : offered) {
          sink.accept(event, 0);
        }
      }
    };
  }

  private static final class Product implements TransitionSystem {
    private final TransitionSystem left;
    private final IntPredicate synchronised;
    private final TransitionSystem right;
    private final IntTuples pairs = new IntTuples();
    private final int[] pair = new int[2];

    Product(TransitionSystem left, IntPredicate synchronised, TransitionSystem right) {
      this.left = left;
      this.synchronised = synchronised;
      this.right = right;
    }

    @Override
    public int initial() {
      return state(left.initial(), right.initial());
    }

    @Override
    public void transitions(int state, Sink sink) {
      int leftState = pairs.get(state, 0);
      int rightState = pairs.get(state, 1);
      Moves lefts = new Moves();
      left.transitions(leftState, lefts::add);
      Moves rights = new Moves();
      right.transitions(rightState, rights::add);
      rights.sort(0);
      for (int l = 0; l < lefts.size(); l++) {
        int event = lefts.event(l);
        if (isShared(event)) {
          int r = rights.lowerBound(0, rights.size(), event);
          for (; r < rights.size() && rights.event(r) == event; r++) {
            sink.accept(event, state(lefts.target(l), rights.target(r)));
          }
        } else {
          sink.accept(event, state(lefts.target(l), rightState));
        }
      }
      for (int r = 0; r < rights.size(); r++) {
        if (!isShared(rights.event(r))) {
          sink.accept(rights.event(r), state(leftState, rights.target(r)));
        }
      }
    }

    private boolean isShared(int event) {
      return event == TICK || (event != TAU && synchronised.test(event));
    }

    private int state(int leftState, int rightState) {
      pair[0] = leftState;
      pair[1] = rightState;
      return pairs.intern(pair, 2);
    }
  }
}
