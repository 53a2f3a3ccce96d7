package dev.pleat.runner;

import static dev.pleat.runner.Conversation.SILENCE;

import dev.pleat.diagnostic.Limit;
import dev.pleat.model.Receiver;
import dev.pleat.model.Value;
import dev.pleat.runner.Waiting.Position;
import dev.pleat.runner.Waiting.Wait;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Guide;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import dev.pleat.suite.embedded.CannotJudge;
import dev.pleat.suite.embedded.Fields;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of one test case, from the reset to the verdict. Another thread may watch how far it is.
 */
final class Execution {
  private static final int MAX_DETOURS = 50;

  /** A system that never falls silent, such as one with a heartbeat, would keep a test for ever. */
  private static final Limit MAX_OTHER_WAYS =
      new Limit(10_000, "outputs", "a test's ways other than its own", Limit.Past.CUT_SHORT);

  private static final int RESETTING = -1;

  private final TestCase original;
  private final Adapter system;
  private final @Nullable Adapter referenceSystem;
  private final @Nullable Reference reference;
  private final Guide guide;
  private final Timeouts timeouts;
  private final Waiting waiting = new Waiting(this::position);
  private final Conversation conversation;
  private final Results results = new Results();
  private final Deviations deviations;
  private int detours;
  private int otherWays;

  /** The longest timeout of the calls whose results have a name; zero while there is none. */
  private Duration timeoutOfNamed = Duration.ZERO;

  private volatile TestCase test;
  private volatile int at = RESETTING;
  private volatile boolean askingReference;
  private volatile boolean tearingDown;

  Execution(TestCase test, Adapter system, @Nullable Adapter reference, Setup setup) {
    original = test;
    this.test = test;
    this.system = system;
    referenceSystem = reference;
    this.reference = reference == null ? null : new Reference(reference, setup.views());
    guide = setup.guide();
    timeouts = setup.timeouts();
    conversation = new Conversation(system, timeouts, waiting, this::compare);
    deviations = new Deviations(system, results);
    noteNames();
  }

  /** Tells both sides which results and tokens the test, as it now stands, is going to use. */
  private void noteNames() {
    Set<Value.Ref> references = test.references();
    Set<String> receivers = test.namesOf(Receiver.Kind.RESULT);
    results.expect(references, receivers);
    results.declare(test.tokens());
    if (reference != null) {
      reference.expect(references, receivers);
    }
  }

  private Position position() {
    return new Position(test, at, askingReference, tearingDown);
  }

  /** The wait whose time has run out, if there is one. The verdict must then be {@link #hung}. */
  Optional<Wait> claimOverdue() {
    return waiting.claimOverdue();
  }

  /** The verdict on a wait that was claimed, wherever the test has got to since. */
  TestResult hung(Wait wait, Throwable where) {
    return brokenAt(
        wait.position, Symptom.of(Symptom.Kind.HANG), String.valueOf(where.getMessage()), where);
  }

  /** The verdict for a system that is gone where the test stands now. */
  TestResult broken(String seen, Throwable cause) {
    return broken(
        cause instanceof Breakdown known ? known.symptom() : Symptom.of(Symptom.Kind.BREAKDOWN),
        seen,
        cause);
  }

  /** The same, with a symptom that holds unless this is the teardown. */
  TestResult broken(Symptom symptom, String seen, Throwable cause) {
    Position now = position();
    return brokenAt(
        now, now.tearingDown() ? Symptom.of(Symptom.Kind.TEARDOWN) : symptom, seen, cause);
  }

  private TestResult brokenAt(Position where, Symptom symptom, String seen, Throwable cause) {
    if (where.askingReference()) {
      throw new RunStopped("the reference broke, and not the system: " + seen, cause);
    }
    if (where.at() == RESETTING) {
      throw RunStopped.cannotReset(seen, cause);
    }
    return ended(Verdict.FAIL, deviations.broken(where, symptom, seen, cause));
  }

  /** The verdict on what an adapter threw. A failed assumption only gives the test up. */
  private TestResult verdictOn(Throwable failure) {
    Optional<Throwable> assumption = Inconclusive.behind(failure);
    if (assumption.isPresent()) {
      at = Math.max(at, 0);
      askingReference = false;
      return givenUp("a test that can go on", assumption.get(), assumption.get());
    }
    return broken(
        failure instanceof AssertionError && failure.getMessage() != null
            ? failure.getMessage()
            : failure.toString(),
        failure);
  }

  private TestResult givenUp(String needed, Throwable why, @Nullable Throwable cause) {
    return ended(
        Verdict.INCONCLUSIVE,
        deviations.of(
            position(),
            needed,
            String.valueOf(why.getMessage()),
            Symptom.of(Symptom.Kind.GIVEN_UP),
            cause));
  }

  /**
   * Gives the verdict, and tears down.
   *
   * @throws RunStopped if there can be none
   */
  TestResult run() {
    TestResult result;
    try {
      result = verdict();
    } catch (RunStopped stopped) {
      if (at != RESETTING) {
        tearDown().ifPresent(stopped::addSuppressed);
      }
      throw stopped;
    }
    Optional<Throwable> failure =
        tearDown().filter(thrown -> Inconclusive.behind(thrown).isEmpty());
    return failure.isEmpty() || result.verdict() == Verdict.FAIL
        ? result
        : verdictOn(failure.get());
  }

  private TestResult verdict() {
    try {
      conversation.reset();
      if (referenceSystem != null) {
        askReference(referenceSystem::reset);
      }
      at = 0;
      return steps();
    } catch (Fields.Unreadable field) {
      return ended(
          Verdict.FAIL,
          deviations.of(
              position(),
              "a result with the fields that this step reads",
              String.valueOf(field.getMessage()),
              Symptom.of(Symptom.Kind.BREAKDOWN),
              field.getCause()));
    } catch (CannotJudge obstacle) {
      return givenUp(obstacle.needed(), obstacle, null);
    } catch (RunStopped stopped) {
      throw stopped;
    } catch (Exception | AssertionError | StackOverflowError | LinkageError e) {
      return verdictOn(e);
    }
  }

  /** Gives what went wrong first, if anything did. */
  private Optional<Throwable> tearDown() {
    at = test.steps().size();
    tearingDown = true;
    askingReference = false;
    Optional<Throwable> ofSystem = finish(system);
    if (referenceSystem == null) {
      return ofSystem;
    }
    askingReference = true;
    Optional<Throwable> ofReference = finish(referenceSystem);
    askingReference = ofSystem.isEmpty();
    return ofSystem.or(() -> ofReference);
  }

  private Optional<Throwable> finish(Adapter adapter) {
    // An interrupt that is left over would keep the teardown from waiting for anything.
    Thread.interrupted();
    try {
      waiting.within(timeouts.usual(), adapter::finish);
      return Optional.empty();
    } catch (Exception | AssertionError e) {
      return Optional.of(e);
    }
  }

  private void askReference(Waiting.Request request) throws Exception {
    askingReference = true;
    waiting.within(conversation.timeout(), request);
    askingReference = false;
  }

  private TestResult steps() throws Exception {
    while (at < test.steps().size()) {
      Step step = test.steps().get(at);
      Observation seen = next(!step.isInput());
      // A pending output is judged before an input is sent.
      if (step.isInput() && seen.equals(SILENCE)) {
        send(step);
        continue;
      }
      Optional<TestResult> ended = judge(step, seen);
      if (ended.isPresent()) {
        return ended.get();
      }
    }
    Observation last = next(!test.then().silent());
    return allowedAs(test.then(), last).isPresent() ? passed() : end(Verdict.FAIL, last);
  }

  private Observation next(boolean isDue) throws Exception {
    results.forgetDifference();
    deviations.note(Optional.empty());
    return conversation.next(isDue);
  }

  private void advance() {
    at = Math.incrementExact(at);
  }

  /** A named result may be a future, which is awaited only when it is used. */
  private <T> T usingNamedResults(Callable<T> use) throws Exception {
    return timeoutOfNamed.isZero() ? use.call() : waiting.atMost(timeoutOfNamed, use);
  }

  private void send(Step step) throws Exception {
    conversation.send(usingNamedResults(() -> results.input(step)));
    // A call that has no answer and never will must still reach the reference.
    if (reference != null
        && step instanceof Step.Call call
        && conversation.awaits(call)
        && !conversation.mayBeLate()) {
      askReference(() -> reference.call(call, statedResultOf(call)));
    }
    advance();
  }

  /** The reference gets each call when the system answers it, so it need never block. */
  private Reply.Ending compare(Step.Call call, Reply.Ending given) throws Exception {
    Result stated = statedResultOf(call);
    if (stated instanceof Result.Any any && any.name().isPresent()) {
      timeoutOfNamed = Timeouts.longer(timeoutOfNamed, timeouts.after(call));
    }
    Reply.Ending ending =
        stated instanceof Result.Any
            ? given
            : waiting.atMost(conversation.timeout(), () -> results.settled(stated, given));
    if (reference != null) {
      waiting.within(conversation.timeout(), () -> reference.read(call, stated, ending));
      askReference(() -> reference.call(call, stated));
      waiting.within(conversation.timeout(), () -> reference.compare(call, stated));
    }
    return ending;
  }

  private Result statedResultOf(Step.Call call) {
    List<Step> steps = test.steps();
    for (int i = at; i < steps.size(); i++) {
      if (steps.get(i) instanceof Step.Answer answer && answer.answers(call)) {
        return answer.result();
      }
    }
    return new Result.Any();
  }

  /**
   * Judges what was seen where this step was due. If it is not the step but is allowed, the test
   * takes another of its ways, or else a detour that the campaign finds.
   *
   * @return empty if the test goes on
   */
  private Optional<TestResult> judge(Step step, Observation seen) throws Exception {
    if (!step.isInput() && usingNamedResults(() -> isExpected(step, seen))) {
      advance();
      return Optional.empty();
    }
    Optional<List<Step>> allowed = allowedAs(step.allowed(), seen);
    if (allowed.isEmpty()) {
      return Optional.of(end(Verdict.FAIL, seen));
    }
    Optional<TestCase> onward =
        anotherWay(allowed.get())
            .or(() -> at < test.reached() ? detour(allowed.get()) : Optional.empty());
    if (onward.isEmpty()) {
      return Optional.of(
          at < test.reached() ? end(Verdict.INCONCLUSIVE, seen) : passedWith(allowed.get()));
    }
    test = onward.get();
    at = Math.addExact(at, allowed.get().size());
    return Optional.empty();
  }

  private Optional<TestCase> anotherWay(List<Step> seen) {
    return seen.isEmpty() || !MAX_OTHER_WAYS.allows(++otherWays)
        ? Optional.empty()
        : test.rerouted(at, seen.get(0));
  }

  private Optional<TestCase> detour(List<Step> seen) {
    List<Step> trace = new ArrayList<>(test.steps().subList(0, at));
    trace.addAll(seen);
    Optional<TestCase> found =
        detours++ < MAX_DETOURS ? guide.detour(test, trace, seen.isEmpty()) : Optional.empty();
    if (found.isPresent()) {
      test = found.get();
      noteNames();
    }
    return found;
  }

  private boolean isExpected(Step step, Observation seen) {
    if (!(step instanceof Step.Answer expected && seen instanceof Observation.Answer answer)) {
      return results.accept(step, seen);
    }
    if (!expected.answers(answer.call())) {
      return false;
    }
    boolean accepted = results.accept(expected.result(), answer.call(), answer.ending());
    if (reference != null && reference.hasJudged()) {
      deviations.note(reference.difference());
      return reference.difference().isEmpty();
    }
    return accepted;
  }

  /**
   * What the observation adds to the trace, which for silence is nothing; empty if it is not
   * allowed.
   */
  private Optional<List<Step>> allowedAs(Allowed allowed, Observation seen) throws Exception {
    if (seen.equals(SILENCE)) {
      return allowed.silent() ? Optional.of(List.of()) : Optional.empty();
    }
    return usingNamedResults(
            () ->
                allowed.others().stream().filter(other -> results.accept(other, seen)).findFirst())
        .map(List::of);
  }

  private TestResult passed() {
    return new TestResult(original, Verdict.PASS, Optional.empty(), test, Duration.ZERO);
  }

  /** Once the purpose is met, another allowed output ends the test. */
  private TestResult passedWith(List<Step> seen) {
    test =
        test.with(
            Stream.concat(test.steps().stream().limit(at), seen.stream()).toList(),
            Allowed.NOTHING);
    return passed();
  }

  private TestResult end(Verdict verdict, Observation seen) {
    return ended(
        verdict,
        verdict == Verdict.FAIL && seen.equals(SILENCE) && conversation.mayBeLate()
            ? deviations.silent(position(), conversation.timeout())
            : deviations.observed(position(), seen));
  }

  private TestResult ended(Verdict verdict, Deviation deviation) {
    return new TestResult(original, verdict, Optional.of(deviation));
  }
}
