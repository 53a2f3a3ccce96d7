package dev.pleat.suite.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.pleat.model.Event;
import dev.pleat.model.Value;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import dev.pleat.suite.Tokens;
import dev.pleat.suite.Ways;
import dev.pleat.suite.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The body of one test, in terms of the methods of {@code ExportedTest}. */
final class JavaStatements {
  private final JavaCalls calls;
  private final List<String> statements = new ArrayList<>();

  private Step.@Nullable Call lastCall;
  private String owner = "";

  private JavaStatements(JavaCalls calls) {
    this.calls = calls;
  }

  static List<String> of(TestCase test, JavaCalls calls) {
    JavaStatements body = new JavaStatements(calls.in(test));
    test.usedFields().forEach(field -> body.statements.add("willUse(" + calls.value(field) + ");"));
    body.declare(test.tokens());
    List<Step> steps = test.steps();
    Map<Integer, Ways> waysFrom = test.ways().stream().collect(toMap(Ways::from, ways -> ways));
    for (int i = 0; i < steps.size(); i++) {
      Ways ways = waysFrom.get(i);
      if (ways != null) {
        body.addWays(ways, steps);
        i = ways.to();
        if (i == steps.size()) {
          return body.statements;
        }
      }
      Step step = steps.get(i);
      test.tokens().ownerOf(step).ifPresent(body::useTokensOf);
      Optional<Step.Answer> answer = Wording.answerTo(steps, i);
      // Past the purpose a test may have passed already, and then must make no call.
      if (i <= test.reached()
          && ways == null
          && answer.isPresent()
          && isSilenceDue(test, i + 2)
          && body.addExchange((Step.Call) step, answer.get())) {
        i++;
      } else {
        body.add(
            ways == null ? step : step.with(Allowed.NOTHING),
            i < test.reached() ? "expect" : "accept");
      }
    }
    body.addCheck("accept", List.of(), test.then());
    return body.statements;
  }

  private void useTokensOf(String instance) {
    if (!instance.equals(owner)) {
      owner = instance;
      statements.add("tokensOf(" + JavaText.string(instance) + ");");
    }
  }

  private void declare(Tokens tokens) {
    Map<String, List<String>> byType = new TreeMap<>();
    tokens
        .types()
        .forEach(
            (token, type) ->
                byType
                    .computeIfAbsent(
                        type, unused -> new ArrayList<>(List.of(JavaText.string(type))))
                    .add(JavaText.string(token)));
    byType.values().forEach(words -> statements.add("tokens(" + String.join(", ", words) + ");"));
  }

  /** At each place, what the runner would wait for comes first, since a new token fits anything. */
  private void addWays(Ways ways, List<Step> steps) {
    Map<Integer, Step> own = new HashMap<>();
    for (int i = ways.from(); i < ways.to(); i++) {
      own.put(ways.after(steps.subList(ways.from(), i)), steps.get(i));
    }
    for (int number = 0; number < ways.places().size(); number++) {
      Ways.Place place = ways.places().get(number);
      String exit = (place.met() ? "wayToPass(" : "wayToAbort(") + number + ", ";
      List<Step> outputs = new ArrayList<>(place.allowed().others());
      if (place.end()) {
        statements.add("wayOn(" + number + ");");
      } else {
        Step first = own.getOrDefault(number, ways.onward(number).orElseThrow().get(0));
        outputs.sort(Comparator.comparing(output -> !output.is(first)));
      }
      for (Step output : outputs) {
        int next = place.after(output);
        statements.add(
            next == Ways.AWAY
                ? exit + output(output) + ");"
                : "way(%s, %s, %s);".formatted(number, output(output), next));
      }
      if (place.allowed().silent() && !place.end()) {
        statements.add(exit + "SILENCE);");
      }
    }
    statements.add("followWays();");
  }

  /** A plain statement leaves its outputs to the next check, which must then refuse them all. */
  private static boolean isSilenceDue(TestCase test, int index) {
    if (index == test.steps().size()) {
      return test.then().others().isEmpty();
    }
    Step next = test.steps().get(index);
    return next.isInput() && next.allowed().others().isEmpty();
  }

  /** Adds the call and its answer as one plain statement, if it can end in just one way. */
  private boolean addExchange(Step.Call call, Step.Answer answer) {
    if (!call.allowed().equals(Allowed.NOTHING) || !answer.allowed().equals(Allowed.NOTHING)) {
      return false;
    }
    Result result = answer.result();
    if (result instanceof Result.Returns returns) {
      statements.add(
          "%s(%s, %s);"
              .formatted(
                  call.mints() ? "mints" : "returns",
                  calls.value(returns.value()),
                  calls.call(call)));
    } else if (result instanceof Result.Done) {
      statements.add("completes(() -> " + calls.call(call) + ");");
    } else if (result.equals(new Result.Any())) {
      statements.add(calls.call(call) + ";");
    } else {
      return false;
    }
    lastCall = null;
    return true;
  }

  private void add(Step step, String check) {
    if (!step.isInput()) {
      addCheck(check, List.of(output(step)), step.allowed());
      return;
    }
    if (!step.allowed().others().isEmpty()) {
      addCheck(check, List.of("SILENCE"), step.allowed());
    }
    lastCall = step instanceof Step.Call call ? call : null;
    statements.add(
        lastCall == null
            ? "input(" + event(step.event()) + ");"
            : "call(() -> " + calls.call(lastCall) + ");");
  }

  private void addCheck(String check, List<String> wanted, Allowed allowed) {
    List<String> options = new ArrayList<>(wanted);
    if (allowed.silent()) {
      options.add("SILENCE");
    }
    allowed.others().forEach(other -> options.add(output(other)));
    statements.add(check + "(" + String.join(", ", options) + ");");
  }

  private String output(Step step) {
    Step.Call call = lastCall;
    return step instanceof Step.Answer answer && call != null && answer.answers(call)
        ? ending(answer.result(), call)
        : "output(" + event(step.event()) + ")";
  }

  private String event(Event event) {
    return !event.hasReferences()
        ? JavaText.string(event.toString())
        : JavaText.string(event.channel())
            + ", "
            + calls.value(new Value.Sequence(Value.Dotted.flatten(event.fields())));
  }

  private String ending(Result result, Step.Call call) {
    if (result instanceof Result.Returns returns) {
      return (call.mints() ? "minted(" : "returned(") + calls.value(returns.value()) + ")";
    }
    if (result instanceof Result.Any any) {

      String exceptions = any.exceptions().map(JavaText::string).collect(joining(", "));
      String open = "anyResult(" + exceptions + ")";
      String naming = call.shape().madeUp().isPresent() ? "namedHandle(" : "named(";
      return any.name()
          .map(name -> naming + JavaText.string(name) + ", " + open + ")")
          .orElse(open);
    }
    return result instanceof Result.Throws thrown
        ? "thrown(" + JavaText.string(thrown.exception()) + ")"
        : "completed()";
  }
}
