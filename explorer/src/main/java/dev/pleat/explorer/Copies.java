package dev.pleat.explorer;

import dev.pleat.explorer.code.Loops;
import dev.pleat.model.Receiver;
import dev.pleat.runner.Adapter;
import dev.pleat.runner.Deviation;
import dev.pleat.runner.RunStopped;
import dev.pleat.runner.Symptom;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.Tester;
import dev.pleat.runner.Verdict;
import dev.pleat.runner.objects.Release;
import dev.pleat.runner.objects.Target;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import dev.pleat.suite.Tokens;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs tests beside the search, on copies of the system and its reference. Each copy has classes of
 * its own, and so its own static fields and identity hashes.
 */
final class Copies implements AutoCloseable {
  /** An order that depends on identity hashes may be the same in two copies by chance. */
  static final int COUNT = 5;

  /** What a failure comes to when it is tried again. */
  enum Check {
    REPEATS,
    PASSES,
    /** A release disagrees with itself, or the reference breaks there too. */
    UNSTABLE
  }

  private record Copy(boolean isReference, int number) {}

  private record Pairing(Copy system, Optional<Copy> reference, boolean isInFull) {}

  private final Target target;
  private final Supplier<Optional<String>> reasonToStop;
  private final Map<Copy, ClassLoader> loaders = new HashMap<>();
  private final Map<Pairing, Tester> testers = new HashMap<>();

  final LoopLimits loopLimits = new LoopLimits();

  Copies(Target target, Supplier<Optional<String>> reasonToStop) {
    this.target = target;
    this.reasonToStop = reasonToStop;
  }

  private Supplier<Adapter> adapters(Copy copy, boolean isInFull) {
    Release release = copy.isReference() ? target.reference().orElseThrow() : target.system();
    ClassLoader classes =
        loaders.computeIfAbsent(copy, unused -> Loops.counting(release.classes()));
    Supplier<Adapter> adapters = release.adapters().apply(classes);
    return () ->
        new LoopLimitedAdapter(
            adapters.get(), classes, isInFull ? input -> Long.MAX_VALUE : loopLimits::turnsFor);
  }

  /** One copy of the system, whose calls are cut short as in the search. */
  Supplier<Adapter> system(int number) {
    return adapters(new Copy(false, number), false);
  }

  /** That of the search, if there is a reference. */
  Optional<Supplier<Adapter>> reference() {
    return referenceCopy().map(copy -> adapters(copy, false));
  }

  private Optional<Copy> referenceCopy() {
    return target.reference().map(unused -> new Copy(true, 0));
  }

  private Tester tester(Copy system, Optional<Copy> reference, boolean isInFull) {
    return testers.computeIfAbsent(
        new Pairing(system, reference, isInFull),
        unused ->
            new Tester(
                target.setup(
                    adapters(system, isInFull), reference.map(copy -> adapters(copy, isInFull))),
                reasonToStop));
  }

  /** The system beside its reference, as in the search. */
  Tester asSearched() {
    return tester(new Copy(false, 0), referenceCopy(), false);
  }

  /** The same, where only the timeout ends a call. Empty if the test does not fail. */
  Optional<Deviation> failureInFull(TestCase test) {
    return failure(tester(new Copy(false, 0), referenceCopy(), true), test);
  }

  /** Empty if the test has no verdict. */
  static Optional<TestResult> attempt(Tester tester, TestCase test) {
    try {
      return Optional.of(tester.attempt(test));
    } catch (RunStopped noVerdict) {
      return Optional.empty();
    }
  }

  private static Optional<Deviation> failure(Tester tester, TestCase test) {
    return attempt(tester, test)
        .filter(result -> result.verdict() == Verdict.FAIL)
        .flatMap(TestResult::deviation);
  }

  /** Whether a call returned or threw what it should not have. */
  private static boolean isWrongEnding(Deviation failure) {
    Symptom.Kind kind = failure.symptom().kind();
    return kind == Symptom.Kind.ANSWER || kind == Symptom.Kind.EXCEPTION;
  }

  /** Tries a failure again, so many times. One that is costly is tried only on the reference. */
  Check check(Deviation failure, int rounds) {
    TestCase test = upTo(failure);
    boolean isDifference = target.reference().isPresent() && isWrongEnding(failure);
    for (int round = 0; round < (failure.isCostly() ? 1 : rounds); round++) {
      int other = 1 + round % (COUNT - 1);
      if (target.reference().isPresent() && !referenceAgrees(opened(test), other)) {
        return Check.UNSTABLE;
      }
      if (isDifference && systemDisagrees(opened(test), other)) {
        return Check.UNSTABLE;
      }
      if (!failure.isCostly() && failure(asSearched(), test).isEmpty()) {
        return isDifference ? Check.UNSTABLE : Check.PASSES;
      }
    }
    return Check.REPEATS;
  }

  private boolean referenceAgrees(TestCase test, int other) {
    boolean hasAll =
        test.steps().stream()
            .allMatch(
                step ->
                    !(step instanceof Step.Call call)
                        || !call.receiver().equals(Receiver.OBJECT)
                        || asSearched().hasReferenceFor(call.instance()));
    try {
      return !hasAll
          || tester(new Copy(true, other), referenceCopy(), false).attempt(test).verdict()
              != Verdict.FAIL;
    } catch (RunStopped broke) {
      return false;
    }
  }

  private boolean systemDisagrees(TestCase test, int other) {
    return failure(tester(new Copy(false, other), Optional.of(new Copy(false, 0)), false), test)
        .filter(Copies::isWrongEnding)
        .isPresent();
  }

  /** The test as far as it went. */
  static TestCase upTo(Deviation failure) {
    TestCase test = failure.test();
    List<Step> steps = failure.prefix();
    boolean endsInAnswer = !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Step.Answer;
    return endsInAnswer
            && steps.size() < test.steps().size()
            && test.steps().get(steps.size()).isInput()
            && test.ways().isEmpty()
            && test.tokens().equals(Tokens.NONE)
        ? new TestCase(
            test.id(),
            test.schema(),
            test.purpose(),
            Math.min(test.reached(), steps.size()),
            steps,
            Allowed.SILENCE)
        : test;
  }

  /** With no answer stated, since a release is only to agree with itself. */
  private static TestCase opened(TestCase test) {
    List<Step> steps =
        test.steps().stream()
            .map(
                step ->
                    step instanceof Step.Answer answer
                            && !(answer.result() instanceof Result.Any)
                            && !answer.event().hasReferences()
                        ? Step.Answer.of(answer.instance(), answer.operation(), new Result.Any())
                        : step)
            .toList();
    return test.with(steps, test.then());
  }

  @Override
  public void close() {
    testers.values().forEach(Tester::close);
  }
}
