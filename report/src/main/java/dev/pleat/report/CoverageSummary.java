package dev.pleat.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pleat.diagnostic.Figures;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Setting;
import dev.pleat.planning.Assessment;
import dev.pleat.planning.Assessment.Cause;
import dev.pleat.planning.Assessment.Goal;
import dev.pleat.planning.Assessment.Status;
import dev.pleat.planning.Traced;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.UndecidedPurposes;
import dev.pleat.suite.results.RunResults;
import dev.pleat.suite.results.TestRun;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What some tests cover, for a terminal or as JSON. */
public final class CoverageSummary {
  private CoverageSummary() {}

  /**
   * The counts by kind and status, and then what is left, by its cause, with up to so many goals of
   * each.
   */
  public static String text(Assessment assessment, int examples, Function<Setting, String> names) {
    List<Status> statuses =
        Stream.of(Status.values())
            .filter(
                status -> status == Status.COVERED || !having(assessment.goals(), status).isEmpty())
            .toList();
    Table table =
        new Table(
            Stream.concat(
                    Stream.of("goals", "all"), statuses.stream().map(CoverageSummary::heading))
                .toArray(String[]::new));
    assessment.goals().stream()
        .collect(groupingBy(Goal::kind, LinkedHashMap::new, toList()))
        .forEach(
            (kind, goals) ->
                table.add(
                    Stream.concat(
                            Stream.of(kind, Figures.of(goals.size())),
                            statuses.stream()
                                .map(status -> Figures.of(having(goals, status).size())))
                        .toArray(String[]::new)));
    StringBuilder text =
        new StringBuilder(
            Figures.counted(assessment.size().tests(), "test")
                + ", "
                + Figures.counted(assessment.size().steps(), "step")
                + "\n\n"
                + table);
    assessment
        .left()
        .forEach(
            (cause, goals) -> {
              text.append(
                  "\n"
                      + cause.status()
                      + " ("
                      + Figures.of(goals.size())
                      + "): "
                      + cause.reason()
                      + "\n");
              goals.stream()
                  .limit(examples)
                  .forEach(goal -> text.append("  " + goal.kind() + ": " + placed(goal) + "\n"));
              if (goals.size() > examples) {
                text.append(
                    "  and "
                        + Figures.of(goals.size() - examples)
                        + " more, which "
                        + names.apply(Setting.REPORT)
                        + " lists\n");
              }
              if (!cause.remedy().isEmpty()) {
                text.append("  to do: " + remedy(cause, names) + "\n");
              }
            });
    if (!assessment.whole()) {
      text.append(
          "\nThe specification is too large to list all its goals. These come from its classes of states, and from each component alone.\n");
    }
    return text.toString();
  }

  private static String heading(Status status) {
    return switch (status) {
      case LEFT_TO_THE_SYSTEM -> "by chance";
      case OUTSIDE -> "outside";
      case MISSED -> "missed";
      case OTHER_VALUES -> "values";
      case UNSEEN -> "unseen";
      case UNREACHABLE -> "unreachable";
      case COVERED, OVER_BUDGET, UNTRACED, UNDECIDED -> status.toString();
    };
  }

  /** With the line where the specification has it. */
  static String placed(Goal goal) {
    return goal.text() + goal.place().get().map(place -> " (" + place.brief() + ")").orElse("");
  }

  static String remedy(Cause cause, Function<Setting, String> names) {
    String remedy = cause.remedy();
    for (Setting setting :
        cause.status() == Status.OTHER_VALUES
            ? List.<Setting>of()
            : List.of(Setting.TOP_UP, Setting.BUDGET, Setting.MAX_STATES)) {
      remedy = remedy.replace(setting.toString(), names.apply(setting));
    }
    return remedy;
  }

  /** How the kept tests have ended, and a line for each requirement. */
  public static String verdicts(Assessment assessment, RunResults results) {
    Function<TestCase, Optional<TestRun>> runs = byTest(assessment, results);
    StringBuilder text =
        new StringBuilder(
            "\n"
                + verdictCounts(assessment, runs).entrySet().stream()
                    .map(each -> Figures.of(each.getValue()) + " " + each.getKey())
                    .collect(joining(", "))
                + "\n");
    List<Traced> requirements = assessment.requirements().get();
    int idWidth =
        requirements.stream().mapToInt(each -> each.requirement().id().length()).max().orElse(0);
    Function<Traced, RequirementVerdict> verdicts =
        RequirementVerdict.ofAll(requirements, assessment, runs);
    for (Traced each : requirements) {
      RequirementVerdict verdict = verdicts.apply(each);
      boolean failed = verdict.kind().compareTo(RequirementVerdict.Kind.FAILS_LATER) <= 0;
      String remark = failed ? verdict.test() : verdict.note();
      String line =
          ("%-" + idWidth + "s  %-13s  %s")
              .formatted(each.requirement().id(), verdict.kind(), each.requirement().text());
      text.append(each.equals(requirements.get(0)) ? "\n" : "")
          .append(line.stripTrailing())
          .append(remark.isEmpty() ? "\n" : " (" + remark + ")\n");
    }
    return text.toString();
  }

  private static Function<TestCase, Optional<TestRun>> byTest(
      Assessment assessment, RunResults results) {
    Map<String, TestRun> runs = results.of(assessment.tests());
    runs.keySet().removeAll(assessment.size().stale());
    return test -> Optional.ofNullable(runs.get(test.id()));
  }

  private static Map<String, Long> verdictCounts(
      Assessment assessment, Function<TestCase, Optional<TestRun>> runs) {
    Map<String, Long> counts = new LinkedHashMap<>();
    Stream.of("passed", "failed", "not run").forEach(word -> counts.put(word, 0L));
    assessment
        .tests()
        .forEach(
            test ->
                counts.merge(
                    runs.apply(test)
                        .filter(run -> !run.heldBack())
                        .map(run -> run.verdict().replaceFirst("^(pass|fail)$", "$1ed"))
                        .orElse("not run"),
                    1L,
                    Long::sum));
    return counts;
  }

  private static List<Goal> having(List<Goal> goals, Status status) {
    return goals.stream().filter(goal -> goal.status() == status).toList();
  }

  public static String json(
      Assessment assessment,
      UndecidedPurposes undecided,
      Optional<RunResults> results,
      Function<Setting, String> names) {
    return JsonText.of(
        assessment,
        (all, json) -> {
          json.writeNumberField("tests", all.size().tests());
          json.writeNumberField("steps", all.size().steps());
          json.writeNumberField("covered", having(all.goals(), Status.COVERED).size());
          json.writeBooleanField("whole", all.whole());
          json.writeNumberField("undecidedPurposes", undecided.count());
          JsonText.array(
              "goals",
              all.goals(),
              (goal, fields) -> {
                fields.writeStringField("kind", goal.kind());
                fields.writeStringField("text", goal.text());
                fields.writeStringField("place", goal.place().get().map(Place::brief).orElse(""));
                fields.writeStringField("status", goal.status().name().toLowerCase(Locale.ROOT));
                fields.writeStringField("reason", goal.cause().reason());
                fields.writeStringField("remedy", remedy(goal.cause(), names));
              },
              json);
          if (results.isPresent()) {
            writeVerdicts(all, byTest(all, results.get()), json);
          }
        });
  }

  private static void writeVerdicts(
      Assessment assessment, Function<TestCase, Optional<TestRun>> runs, JsonGenerator json)
      throws IOException {
    for (Map.Entry<String, Long> count : verdictCounts(assessment, runs).entrySet()) {
      json.writeNumberField(count.getKey().replace("not run", "notRun"), count.getValue());
    }
    List<Traced> requirements = assessment.requirements().get();
    Function<Traced, RequirementVerdict> verdicts =
        RequirementVerdict.ofAll(requirements, assessment, runs);
    JsonText.array(
        "requirements",
        requirements,
        (each, fields) -> {
          RequirementVerdict verdict = verdicts.apply(each);
          fields.writeStringField("id", each.requirement().id());
          fields.writeStringField("text", each.requirement().text());
          fields.writeStringField("verdict", verdict.kind().name().toLowerCase(Locale.ROOT));
          fields.writeStringField("test", verdict.test());
          fields.writeStringField("note", verdict.note());
        },
        json);
  }
}
