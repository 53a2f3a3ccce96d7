package dev.pleat.csp.process;

import dev.pleat.csp.store.IntTuples;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Hash-consed process terms, each an operator and its operands. The constructors apply laws that
 * hold in every model of CSP, and that keep recursion through choice and hiding finite.
 */
final class Terms {
  // The operators. The first three have no operands, and are their own terms.
  static final int STOP = 0;
  static final int SKIP = 1;

  /** What is left after termination. */
  static final int OMEGA = 2;

  /** A process value that acts before any part of it does, such as a prefix. */
  static final int LEAF = 3;

  /** Two or more terms in ascending order, none a choice or STOP. */
  static final int CHOICE = 4;

  /** A term, and the {@link #WAITING} list that follows it. */
  static final int SEQUENCE = 5;

  /** A term, and the term that may interrupt it. */
  static final int INTERRUPT = 6;

  /** A term that is no hiding itself, and a set of events. */
  static final int HIDE = 7;

  /** Two terms, and the set of events that they share. */
  static final int PARALLEL = 8;

  /** Not a term, but a list: a process value, and the rest of the list or {@link #END}. */
  static final int WAITING = 9;

  static final int END = -1;

  private final IntTuples tuples = new IntTuples();
  private final int[] scratch = new int[4];
  private final Events events;

  Terms(Events events) {
    this.events = events;
    for (int constant = STOP; constant <= OMEGA; constant++) {
      make(constant, 0, 0, 0, 0);
    }
  }

  int operator(int term) {
    return tuples.get(term, 0);
  }

  int arity(int term) {
    return tuples.length(term) - 1;
  }

  int operand(int term, int index) {
    return tuples.get(term, index + 1);
  }

  int leaf(int process) {
    return make(LEAF, 1, process, 0, 0);
  }

  /** External choice is associative, commutative and idempotent, and STOP is its unit. */
  int choice(int[] branches) {
    IntArrayList flat = new IntArrayList(branches.length + 1);
    flat.add(CHOICE);
    for (int branch : branches) {
      if (operator(branch) == CHOICE) {
        flat.addElements(flat.size(), tuples.toArray(branch), 1, arity(branch));
      } else if (branch != STOP) {
        flat.add(branch);
      }
    }
    int[] tuple = flat.elements();
    Arrays.sort(tuple, 1, flat.size());
    int length = 1;
    for (int i = 1; i < flat.size(); i++) {
      if (length == 1 || tuple[i] != tuple[length - 1]) {
        tuple[length++] = tuple[i];
      }
    }
    return length == 1 ? STOP : length == 2 ? tuple[1] : tuples.intern(tuple, length);
  }

  /** The choice after one of its branches has taken an internal step. */
  int replaceBranch(int choice, int index, int branch) {
    int[] branches = Arrays.copyOfRange(tuples.toArray(choice), 1, arity(choice) + 1);
    branches[index] = branch;
    return choice(branches);
  }

  int waiting(int process, int rest) {
    return make(WAITING, 2, process, rest, 0);
  }

  int sequence(int first, int waiting) {
    return first == STOP || waiting == END ? first : make(SEQUENCE, 2, first, waiting, 0);
  }

  int interrupt(int term, int interrupter) {
    if (term == STOP || interrupter == STOP) {
      return term == STOP ? interrupter : term;
    }
    return make(INTERRUPT, 2, term, interrupter, 0);
  }

  /** {@code (P \ A) \ B} is {@code P \ union(A, B)}. */
  int hide(int term, int set) {
    if (term <= OMEGA) {
      return term;
    }
    return operator(term) == HIDE
        ? make(HIDE, 2, operand(term, 0), events.union(operand(term, 1), set), 0)
        : make(HIDE, 2, term, set, 0);
  }

  int parallel(int left, int right, int shared) {
    return left == OMEGA && right == OMEGA ? SKIP : make(PARALLEL, 3, left, right, shared);
  }

  private int make(int operator, int arity, int a, int b, int c) {
    scratch[0] = operator;
    scratch[1] = a;
    scratch[2] = b;
    scratch[3] = c;
    return tuples.intern(scratch, arity + 1);
  }
}
