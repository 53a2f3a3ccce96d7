package dev.pleat.runner;

import dev.pleat.suite.Outcome;
import dev.pleat.suite.results.TestRun;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * A test case's verdict.
 *
 * @param deviation present unless it passed; for a flaky test, its first failure
 * @param ran the test as it came to stand, after any detours
 * @param time of all its repeats and retries
 */
public record TestResult(
    Outcome.TestCase test,
    Verdict verdict,
    Optional<Deviation> deviation,
    Outcome.TestCase ran,
    Duration time) {
  /** One that has not been timed, and took no detour but on the way to its deviation. */
  public TestResult(Outcome.TestCase test, Verdict verdict, Optional<Deviation> deviation) {
    this(test, verdict, deviation, deviation.map(Deviation::test).orElse(test), Duration.ZERO);
  }

  /** As a file of results keeps it. */
  public TestRun recorded() {
    return new TestRun(
        verdict.name().toLowerCase(Locale.ROOT),
        deviation.map(Deviation::at).orElse(-1),
        deviation.filter(Deviation::isBeforeInput).isPresent(),
        deviation.map(Deviation::allowed).orElse(""),
        deviation.map(Deviation::seen).orElse(""),
        wasHeldBack(),
        TestRun.fingerprintOf(test),
        TestRun.Detour.from(test, ran));
  }

  /** Whether the test was not run, since it starts as one that hung. */
  public boolean wasHeldBack() {
    return deviation.filter(end -> end.symptom().kind() == Symptom.Kind.NOT_RUN).isPresent();
  }

  TestResult taking(Duration other) {
    return new TestResult(test, verdict, deviation, ran, other);
  }
}
