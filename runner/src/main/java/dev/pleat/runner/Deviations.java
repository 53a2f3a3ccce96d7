package dev.pleat.runner;

import dev.pleat.model.Value;
import dev.pleat.runner.Waiting.Position;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import dev.pleat.suite.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts into words where one run of a test went astray: what was allowed, and what was seen. */
final class Deviations {
  private final Adapter system;
  private final Results results;

  /** How the answer in hand differs from the reference's. */
  private Optional<Reference.Difference> difference = Optional.empty();

  Deviations(Adapter system, Results results) {
    this.system = system;
    this.results = results;
  }

  void note(Optional<Reference.Difference> ofAnswerInHand) {
    difference = ofAnswerInHand;
  }

  Deviation of(
      Position where, String allowed, String seen, Symptom symptom, @Nullable Throwable cause) {
    return new Deviation(
        where.test(),
        where.at(),
        allowed,
        seen,
        symptom,
        Optional.ofNullable(cause),
        Optional.empty(),
        system.classes());
  }

  /** The system has given no reply that could be judged. */
  Deviation broken(Position where, Symptom symptom, String seen, Throwable cause) {
    List<Step> steps = where.test().steps();
    int at = where.at();
    boolean sending = at < steps.size() && steps.get(at).isInput();
    String allowed = where.tearingDown() ? "a clean end" : expectedAt(where, sending ? at + 1 : at);
    return of(where, allowed, seen, symptom, cause);
  }

  /** An output was due, and has not come in so long. */
  Deviation silent(Position where, Duration waited) {
    String seen = "silence for " + Timeouts.seconds(waited) + " s";
    return of(where, expectedAt(where, where.at()), seen, Symptom.of(Symptom.Kind.HANG), null);
  }

  Deviation observed(Position where, Observation seen) {
    Optional<Throwable> cause =
        seen instanceof Observation.Answer answer && answer.ending() instanceof Reply.Threw threw
            ? threw.cause()
            : Optional.empty();
    return new Deviation(
        where.test(),
        where.at(),
        expectedAt(where, where.at()),
        difference.map(Reference.Difference::seen).orElseGet(() -> results.describe(seen)),
        seen.symptom(),
        cause,
        answers(where.test(), where.at(), seen),
        system.classes());
  }

  private String expectedAt(Position where, int index) {
    List<Step> steps = where.test().steps();
    if (index == steps.size()) {
      return Wording.allowed(where.test().then());
    }
    Step step = steps.get(index);
    String expected = step.isInput() ? "silence" : Wording.step(step);
    if (step instanceof Step.Answer answer && answer.result() instanceof Result.Any any) {
      expected =
          index == where.at() && difference.isPresent()
              ? difference.get().allowed()
              : "any result"
                  + any.mayThrow().stream()
                      .map(exception -> " or " + exception)
                      .reduce("", String::concat)
                  + (any.refusals().isEmpty() ? "" : " or a refusal");
    }
    String others = Wording.allowed(step.allowed());
    return expected
        + (others.isEmpty() ? "" : " or " + others)
        + results.meaningOf(step).map(tokens -> ", where " + tokens).orElse("");
  }

  private Optional<Deviation.Answers> answers(TestCase test, int at, Observation seen) {
    if (!(seen instanceof Observation.Answer answer
        && answer.ending() instanceof Reply.Returned returned)) {
      return Optional.empty();
    }
    Step step = at < test.steps().size() ? test.steps().get(at) : null;
    List<Result> stated =
        Stream.concat(
                Stream.ofNullable(step),
                (step == null ? test.then() : step.allowed()).others().stream())
            .flatMap(
                each -> each instanceof Step.Answer it ? Stream.of(it.result()) : Stream.empty())
            .toList();
    Reply.Ending ofReference = difference.map(Reference.Difference::expected).orElse(null);
    Optional<Value> expected =
        ofReference instanceof Reply.Returned own
            ? Optional.of(own.value())
            : stated.stream()
                .flatMap(
                    each ->
                        each instanceof Result.Returns it ? Stream.of(it.value()) : Stream.empty())
                .findFirst();
    return Optional.of(
        new Deviation.Answers(
            returned.value(),
            expected,
            ofReference instanceof Reply.Threw
                || stated.stream().anyMatch(Result.Throws.class::isInstance)));
  }
}
