package dev.pleat.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeriesTest {
  private final List<String> heard = new ArrayList<>();

  /** A test of one call, whose operation tells the system what to do. */
  private static TestCase test(int number, String operation) {
    List<Step> steps =
        List.of(
            Step.Call.of("o", operation, List.of()),
            Step.Answer.of("o", operation, new Result.Any()));
    return new TestCase(number + " " + operation, "s", List.of(), 1, steps, Allowed.SILENCE);
  }

  private static final class Obedient implements Adapter {
    private boolean isSpoilt;

    @Override
    public Reply reset() {
      if (isSpoilt) {
        throw new IllegalStateException("spoilt");
      }
      return Reply.SILENCE;
    }

    @Override
    public Reply send(Input input) throws InterruptedException {
      isSpoilt = input.operation().equals("spoil");
      if (input.operation().equals("hang")) {
        new CountDownLatch(1).await();
      }
      return input.operation().equals("fail") ? Reply.throwing("Broken") : Reply.returning(1);
    }
  }

  private static Tester tester() {
    Timeouts timeouts = Timeouts.of(Duration.ofMinutes(1)).with("hang", Duration.ofMillis(50));
    return new Tester(Setup.of(Obedient::new).within(timeouts));
  }

  private TestResult run(List<String> operations) {
    Iterator<TestCase> tests =
        IntStream.range(0, operations.size()).mapToObj(i -> test(i, operations.get(i))).iterator();
    try (Tester tester = tester()) {
      return tester.run(
          tests.next(),
          passed -> {
            heard.add(passed.test().id());
            return tests.hasNext() ? Optional.of(tests.next()) : Optional.empty();
          });
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"fail", "hang"})
  void theFirstTestThatDoesNotPassEndsItAndGetsTheBlame(String fault) {
    TestResult last = run(List.of("ok", "ok", fault, "ok"));
    assertThat(last.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(last.test().id()).isEqualTo("2 " + fault);
    assertThat(last.deviation().orElseThrow().test()).isEqualTo(last.test());
    assertThat(heard).containsExactly("0 ok", "1 ok");
  }

  @Test
  void eachTestAfterOneThatSpoilsTheSystemGetsANewAdapter() {
    assertThat(run(List.of("spoil", "spoil", "ok")).verdict()).isEqualTo(Verdict.PASS);
    assertThat(heard).containsExactly("0 spoil", "1 spoil", "2 ok");
  }

  @Test
  void anErrorOfTheCallerIsNoFailureOfTheSystem() {
    try (Tester tester = tester()) {
      assertThatThrownBy(
              () ->
                  tester.run(
                      test(0, "ok"),
                      passed -> {
                        throw new StackOverflowError("the caller's");
                      }))
          .hasMessage("the caller's");
    }
  }
}
