package dev.pleat.suite.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pleat.model.Value;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import dev.pleat.suite.SuiteFormat;
import dev.pleat.suite.Totals;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;

/** Small suites to export. */
final class Suites {
  static final String AWKWARD = "\"q\" 'a' \\| <b> `c` *d* _e_ &amp; \\u000a */ %s 😀\r\n# @x \\";

  private Suites() {}

  static Outcome test(String id, int reached, Step... steps) {
    return new Outcome.TestCase(id, "s", List.of(id), reached, List.of(steps), Allowed.SILENCE);
  }

  static Step call(String operation, Value... arguments) {
    return new Step.Call(
        operation + ".shop", Allowed.NOTHING, "shop", operation, List.of(arguments));
  }

  static Step answer(String operation, Result result, String... others) {
    return new Step.Answer("", new Allowed(List.of(others), false), "shop", operation, result);
  }

  static List<Outcome> awkward() {
    return List.of(
        new Outcome.Infeasible(AWKWARD + 1, AWKWARD, List.of(AWKWARD), 0, AWKWARD),
        test(
            AWKWARD,
            2,
            new Step.Input(AWKWARD, Allowed.NOTHING),
            new Step.Output(AWKWARD, Allowed.NOTHING)));
  }

  static String write(SuiteFormat format, List<Outcome> outcomes) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SuiteFormat.Encoder encoder = format.encoder(out);
    String head = format.head();
    for (Outcome outcome : outcomes) {
      encoder.write(outcome);
    }
    encoder.flush();
    return head + out.toString(UTF_8) + format.tail(Totals.NONE);
  }
}
