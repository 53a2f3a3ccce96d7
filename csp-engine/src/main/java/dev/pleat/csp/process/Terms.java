package dev.pleat.csp.process;

import dev.pleat.csp.store.IntTable;
import dev.pleat.csp.store.IntTuples;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Hash-consed process terms, each an operator and its operands. The constructors apply laws that
 * keep a term strongly bisimilar, so that not even priority can tell, and that keep recursion
 * through choice, hiding and renaming finite.
 *
 * <p>A term is a tuple of ints, and is known by its id. So {@code (a -> P [] b -> Q) \ A} is the
 * tuple (HIDE, c, s), where s is the id of the set, and c that of (CHOICE, l, m) for the two
 * leaves.
 */
final class Terms {
  // The operators. The first three have no operands, and are their own terms.
  static final int STOP = 0;
  static final int SKIP = 1;

  /** What is left after termination. */
  static final int OMEGA = 2;

  /**
   * A process value that acts before any part of it does; then 1 if it is a plain prefix, else 0.
   */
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

  /** A term, and the set of events outside which it is blocked. */
  static final int RESTRICT = 10;

  /** A term, and one of the {@link Relations}. */
  static final int RENAME = 11;

  /** Two terms, and the relation from events of the first to those of the second that they meet. */
  static final int LINKED = 12;

  /** As {@link #PARALLEL}, but the sides terminate together, so that neither stops the clock. */
  static final int TIMED_PARALLEL = 13;

  /** Two terms, and the set of events that they share without resolving the choice. */
  static final int SYNC_CHOICE = 14;

  /** A term, its interrupter, and the set of events that they share without an interrupt. */
  static final int SYNC_INTERRUPT = 15;

  /** A term, and the process value that may silently take over. */
  static final int TIMEOUT = 16;

  /** A term, a set of events, and the process value that takes over after one of them. */
  static final int THROW = 17;

  /** An event that changes nothing or {@link #UNTIMED}, then events and their targets by turns. */
  static final int OFFER = 18;

  /** A term, and one of the {@link Priorities}. */
  static final int PRIORITISE = 19;

  /** A term that takes its internal steps at once. */
  static final int CHASE = 20;

  /** A compressed system, and one of its states. */
  static final int COMPRESSED = 21;

  static final int END = -1;

  /** In place of the event that marks time. */
  static final int UNTIMED = -1;

  private final IntTuples tuples = new IntTuples();
  private final IntTable firstHiding = new IntTable();
  private final int[] scratch = new int[4];
  private final Events events;
  private final Relations relations;

  Terms(Events events, Relations relations) {
    this.events = events;
    this.relations = relations;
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

  /** A new term: the caller asks once for each process, and remembers the answer. */
  int leaf(int process, boolean isPlainPrefix) {
    return add(LEAF, process, isPlainPrefix ? 1 : 0);
  }

  /**
   * External choice is associative and commutative, and STOP is its unit. Only a stable branch is
   * the same as two of it: two that move silently can part ways.
   */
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
      if (length == 1 || tuple[i] != tuple[length - 1] || !isPlainlyStable(tuple[i])) {
        tuple[length++] = tuple[i];
      }
    }
    return length == 1 ? STOP : length == 2 ? tuple[1] : tuples.intern(tuple, length);
  }

  private boolean isPlainlyStable(int term) {
    int inner = term;
    while (operator(inner) == SEQUENCE || operator(inner) == RENAME) {
      inner = operand(inner, 0);
    }
    return term == SKIP || (operator(inner) == LEAF && operand(inner, 1) == 1);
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
        ? hiding(operand(term, 0), events.union(operand(term, 1), set))
        : hiding(term, set);
  }

  /** Most terms are only ever hidden by one set, so that one is found without hashing. */
  private int hiding(int term, int set) {
    int first = firstHiding.get(term);
    if (first == IntTable.ABSENT) {
      first = add(HIDE, term, set);
      firstHiding.set(term, first);
    }
    return operand(first, 1) == set ? first : make(HIDE, 2, term, set, 0);
  }

  int rename(int term, int relation) {
    int both =
        operator(term) == RENAME ? relations.compose(operand(term, 1), relation) : Relations.NONE;
    return both == Relations.NONE
        ? wrap(RENAME, term, relation, false)
        : wrap(RENAME, operand(term, 0), both, false);
  }

  /** A {@link #RESTRICT}, {@link #PRIORITISE} or {@link #CHASE}: twice is the same as once. */
  int filter(int operator, int term, int argument) {
    return wrap(
        operator, term, argument, operator(term) == operator && operand(term, 1) == argument);
  }

  private int wrap(int operator, int term, int argument, boolean isRedundant) {
    return term <= OMEGA || isRedundant ? term : make(operator, 2, term, argument, 0);
  }

  /** Two terms side by side, under an operator that takes a set or a relation. */
  int pair(int operator, int left, int right, int argument) {
    return left == OMEGA && right == OMEGA ? SKIP : make(operator, 3, left, right, argument);
  }

  int timeout(int term, int next) {
    return make(TIMEOUT, 2, term, next, 0);
  }

  int throwing(int term, int set, int handler) {
    boolean isRedundant =
        operator(term) == THROW && operand(term, 1) == set && operand(term, 2) == handler;
    return term <= OMEGA || isRedundant ? term : make(THROW, 3, term, set, handler);
  }

  int offer(int tock, int... moves) {
    IntArrayList tuple = IntArrayList.of(OFFER, tock);
    tuple.addElements(2, moves);
    return tuples.intern(tuple.elements(), tuple.size());
  }

  int compressed(int system, int state) {
    return make(COMPRESSED, 2, system, state, 0);
  }

  private int add(int operator, int a, int b) {
    scratch[0] = operator;
    scratch[1] = a;
    scratch[2] = b;
    return tuples.add(scratch, 3);
  }

  private int make(int operator, int arity, int a, int b, int c) {
    scratch[0] = operator;
    scratch[1] = a;
    scratch[2] = b;
    scratch[3] = c;
    return tuples.intern(scratch, arity + 1);
  }
}
