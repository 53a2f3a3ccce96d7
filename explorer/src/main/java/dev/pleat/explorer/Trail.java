package dev.pleat.explorer;

import static java.util.Objects.requireNonNull;

import dev.pleat.explorer.code.Probes;
import dev.pleat.model.Answer;
import dev.pleat.model.Waypoint;
import dev.pleat.model.objects.Watching;
import dev.pleat.runner.Adapter;
import dev.pleat.runner.Input;
import dev.pleat.runner.Reply;
import dev.pleat.runner.objects.Contents;
import dev.pleat.runner.objects.ObjectAdapter;
import dev.pleat.sampling.OperationWalk.SpelledWaypoint;
import dev.pleat.suite.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What each waypoint of one test did to the system. The test's thread fills it.
 *
 * <p>For the purpose {@code push(1) ; pop()} with the observer {@code size()}, the test sends
 * {@code push(1), size(), pop(), size()}. That is two waypoints {@linkplain #matched matched}, and
 * two {@linkplain #others other} inputs. A waypoint gets its {@link Mark} only after its observers:
 * the first just before {@code pop()} is sent, and the second at the teardown.
 */
final class Trail {
  /** Reading more of a state would cost more than the call. */
  private static final int MOST_PARTS = 2_000;

  /**
   * What a waypoint and the observers after it led to.
   *
   * @param state a hash of the system's contents and of the observers' answers
   * @param shape a coarser one
   * @param isWhole whether the contents could all be read, so that equal hashes mean equal states
   */
  record Mark(boolean hasNewBranch, long state, long shape, boolean isWhole) {
    /** No new branch, and a state that was not read. */
    static final Mark UNREAD = new Mark(false, 0, 0, false);

    static final Mark UNREAD_PIONEER = new Mark(true, 0, 0, false);
  }

  private final List<SpelledWaypoint> waypoints;
  private final List<Mark> marks;
  private final int known;
  private final Probes probes;
  private final boolean readsStates;
  private final Map<String, @Nullable Object> results = new TreeMap<>();
  private int matched;
  private int others;
  private @Nullable Step other;
  private int upToMissingObject;
  private long observed;

  /** While the contents can be read whole, the observers can add nothing. */
  private boolean wasWhole;

  private boolean isOver;

  /** The marks of the first waypoints are known from an earlier test, and are not taken again. */
  Trail(List<SpelledWaypoint> waypoints, List<Mark> earlier, Probes probes, boolean readsStates) {
    this.readsStates = readsStates;
    this.waypoints = waypoints;
    this.probes = probes;
    marks = new ArrayList<>(waypoints.size());
    marks.addAll(earlier);
    known = earlier.size();
  }

  /** The system, with what it does noted in whichever trail is the current one. */
  static Adapter following(
      Adapter system, ClassLoader classes, LoopLimits loopLimits, Supplier<Trail> current) {
    Supplier<Collection<Object>> objects =
        system instanceof ObjectAdapter plain ? plain::objects : List::of;
    return new LoopLimitedAdapter(system, classes, loopLimits::turnsFor) {
      private @Nullable Trail trail;

      @Override
      public Reply reset() throws Exception {
        trail = current.get().restarted();
        return super.reset();
      }

      @Override
      public Reply send(Input input) throws Exception {
        Optional<Waypoint> waypoint = requireNonNull(trail).before(input.step(), objects);
        Reply reply = super.send(input);
        trail.after(waypoint, reply);
        return reply;
      }

      @Override
      public void finish() throws Exception {
        requireNonNull(trail).finish(objects);
        super.finish();
      }
    };
  }

  /** A test that is run again counts once. */
  private synchronized Trail restarted() {
    matched = 0;
    others = 0;
    other = null;
    upToMissingObject = 0;
    results.clear();
    return this;
  }

  /** The waypoint that this input is; empty for an observer, or what a specification has put in. */
  private synchronized Optional<Waypoint> before(Step input, Supplier<Collection<Object>> objects) {
    int next = matched;
    // A waypoint may be an output, which is never sent.
    while (next < waypoints.size()
        && waypoints.get(next).waypoint() instanceof Waypoint.OfEvent event
        && !event.channel().equals(input.event().channel())) {
      next++;
    }
    if (isOver || next == waypoints.size() || !is(input, waypoints.get(next).waypoint())) {
      others++;
      other = input;
      return Optional.empty();
    }
    mark(objects);
    other = null;
    matched = next + 1;
    observed = 0;
    return Optional.of(waypoints.get(next).waypoint());
  }

  static boolean is(Step input, Waypoint waypoint) {
    return !(waypoint instanceof Waypoint.OfCall of)
        || (input instanceof Step.Call call
            && call.operation().equals(of.call().operation().name())
            && call.instance().equals(of.call().instance().name())
            && call.arguments().equals(of.call().arguments()));
  }

  private synchronized void after(Optional<Waypoint> waypoint, Reply reply) {
    Reply.Returned returned = reply.answer().orElse(null) instanceof Reply.Returned it ? it : null;
    if (waypoint.isEmpty() && marks.size() < matched && readsStates && !wasWhole) {
      observed = 31 * observed + (returned == null ? "" : returned.value().toString()).hashCode();
    } else if (waypoint.orElse(null) instanceof Waypoint.OfCall of) {
      Optional<String> name =
          of.answer() instanceof Answer.Open open ? open.name() : Optional.empty();
      Object result = returned == null ? null : returned.object();
      name.ifPresent(given -> results.put(given, result));
      if (result == null && (name.isPresent() || Watching.makes(of.call()))) {
        upToMissingObject = matched;
      }
    }
  }

  private synchronized void finish(Supplier<Collection<Object>> objects) {
    mark(objects);
  }

  private void mark(Supplier<Collection<Object>> objects) {
    if (!isOver && marks.size() < matched) {
      Mark mark =
          readsStates ? read(objects) : probes.hasGrown() ? Mark.UNREAD_PIONEER : Mark.UNREAD;
      while (marks.size() < matched) {
        marks.add(mark);
      }
    }
  }

  private Mark read(Supplier<Collection<Object>> objects) {
    List<@Nullable Object> all = new ArrayList<>(objects.get());
    boolean hasObjects = !all.isEmpty();
    results.forEach((name, result) -> Collections.addAll(all, name, result));
    Contents.Digest contents = Contents.of(all, MOST_PARTS);
    boolean isWhole = hasObjects && contents.unread().isEmpty();
    wasWhole = isWhole;
    return new Mark(
        probes.hasGrown(),
        contents.high() + (isWhole ? 0 : observed),
        contents.shape() + (isWhole ? 0 : observed),
        isWhole);
  }

  /** Nothing more is noted, even by a thread that was left behind. */
  synchronized void end() {
    isOver = true;
  }

  /** One for each waypoint that came to its end. */
  List<Mark> marks() {
    return marks.subList(0, Math.min(marks.size(), matched));
  }

  /** How many of the marks an earlier test gave. */
  int known() {
    return known;
  }

  /** How many waypoints were sent. */
  int matched() {
    return matched;
  }

  /** How many go up to the last one that was to give an object and gave none; else 0. */
  int upToMissingObject() {
    return upToMissingObject;
  }

  /** The last input, if that was no waypoint. */
  Optional<Step> lastOther() {
    return Optional.ofNullable(other);
  }

  /** How many other inputs were sent. */
  int others() {
    return others;
  }
}
