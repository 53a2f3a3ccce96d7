package dev.pleat.suite;

import static java.util.stream.Collectors.joining;

import dev.pleat.model.Names;
import dev.pleat.model.Value;
import java.util.ArrayList;
import java.util.List;

/** The words in which the formats for people speak of outcomes and steps. */
final class Wording {
  private Wording() {}

  /** The id and the purpose, on one line. */
  static String title(Outcome outcome) {
    return outcome.id() + ": " + String.join(" ; ", outcome.purpose());
  }

  static String whyNoTest(Outcome outcome) {
    if (outcome instanceof Outcome.Infeasible infeasible) {
      return "infeasible at waypoint "
          + (infeasible.at() + 1)
          + ", "
          + outcome.purpose().get(infeasible.at())
          + (infeasible.reason().isEmpty() ? "" : ": " + infeasible.reason());
    }
    return "undecided at the limit of " + ((Outcome.Undecided) outcome).limit();
  }

  static String step(Step step) {
    if (step instanceof Step.Call call) {
      return Names.spell(call.instance())
          + "."
          + Names.spell(call.operation())
          + call.arguments().stream().map(Value::toString).collect(joining(", ", "(", ")"));
    }
    if (step instanceof Step.Answer answer) {
      String result = answer.result().toString();
      return Names.spell(answer.instance())
          + "."
          + Names.spell(answer.operation())
          + (result.isEmpty() ? " returns" : result);
    }
    return step.event();
  }

  static String allowed(Allowed allowed) {
    List<String> options = new ArrayList<>(allowed.others());
    if (allowed.silent()) {
      options.add("silence");
    }
    return String.join(" or ", options);
  }
}
