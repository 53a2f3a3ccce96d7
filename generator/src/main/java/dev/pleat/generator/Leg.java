package dev.pleat.generator;

import org.jspecify.annotations.Nullable;

/**
 * The part of a purpose's automaton that waits for one waypoint. It is {@link #WAITING}, or {@link
 * #CALLED} between a call and the answer that the waypoint demands. The three phases are numbered
 * so that a whole purpose is in state {@code MET * waypointsMet + phase}.
 */
final class Leg {
  static final int REFUSED = -1;
  static final int WAITING = 0;
  static final int CALLED = 1;
  static final int MET = 2;

  private final Label event;
  private final @Nullable Label answer;
  private final AvoidedEvents avoided;

  Leg(Label event, @Nullable Label answer, AvoidedEvents avoided) {
    this.event = event;
    this.answer = answer;
    this.avoided = avoided;
  }

  /** The event that starts the waypoint. */
  Label event() {
    return event;
  }

  /** The event that ends a phase. */
  Label awaited(int phase) {
    return phase == CALLED && answer != null ? answer : event;
  }

  /** How many phases come before {@link #MET}. */
  int phases() {
    return answer == null ? 1 : 2;
  }

  /** The phase after an event, or {@link #REFUSED}. */
  int next(int phase, Label label) {
    if (phase == CALLED && answer != null) {
      if (label.id() == answer.id()) {
        return MET;
      }
      if (!label.isInput() && !label.answers(event)) {
        return avoided.contains(label) ? REFUSED : CALLED;
      }
      // The call did not get the answer that it needed, so it was only a filler.
      if (avoided.contains(event)) {
        return REFUSED;
      }
    }
    if (label.id() == event.id()) {
      return answer == null ? MET : CALLED;
    }
    return avoided.contains(label) ? REFUSED : WAITING;
  }

  /** The state of the whole purpose after an event, or {@link #REFUSED}. */
  static int next(Leg[] purpose, int state, Label label) {
    int phase = state % MET;
    int next = purpose[state / MET].next(phase, label);
    return next == REFUSED ? REFUSED : state - phase + next;
  }
}
