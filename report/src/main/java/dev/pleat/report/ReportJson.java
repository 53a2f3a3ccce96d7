package dev.pleat.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.pleat.behaviour.Structure;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Setting;
import dev.pleat.explorer.code.Reach;
import dev.pleat.model.Numbering;
import dev.pleat.planning.Assessment;
import dev.pleat.planning.Assessment.Funnel;
import dev.pleat.planning.Assessment.Goal;
import dev.pleat.planning.Assessment.Point;
import dev.pleat.planning.Assessment.Status;
import dev.pleat.planning.Drawing;
import dev.pleat.planning.Drawing.Arrow;
import dev.pleat.planning.Traced;
import dev.pleat.report.layout.Caption;
import dev.pleat.report.layout.Layout;
import dev.pleat.runner.Deviation;
import dev.pleat.runner.suite.Finding;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import dev.pleat.suite.UndecidedPurposes;
import dev.pleat.suite.Wording;
import dev.pleat.suite.results.RunResults;
import dev.pleat.suite.results.ShownStep;
import dev.pleat.suite.results.TestRun;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The data of a report, as tables whose columns {@code main.js} names. What repeats is written
 * once, in {@code words} or {@code steps}, and referred to by its index.
 */
final class ReportJson {
  /** More points than this do not show in a plot. */
  private static final int MOST_POINTS = 2000;

  private static final int UNDECIDED_NAMED = 3;

  private final JsonGenerator json;
  private final Numbering<String> words = new Numbering<>();
  private final Numbering<ShownStep> steps = new Numbering<>();
  private final Map<Step, Integer> numbers = new HashMap<>();
  private final Map<String, TestRun> runs = new HashMap<>();

  private ReportJson(JsonGenerator json) {
    this.json = json;
  }

  static void write(HtmlReport report, OutputStream out) throws IOException {
    try (JsonGenerator json =
        new JsonFactoryBuilder()
            .characterEscapes(new ScriptEscapes())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build()
            .createGenerator(out)) {
      new ReportJson(json).report(report);
    }
  }

  private void report(HtmlReport report) throws IOException {
    report.results().ifPresent(results -> runs.putAll(results.of(report.tests())));
    json.writeStartObject();
    json.writeStringField("title", report.title());
    json.writeBooleanField("wasRun", report.results().isPresent());
    json.writeNumberField(
        "strangers", report.results().map(results -> results.verdicts() - runs.size()).orElse(0));
    json.writeStringField("stopped", report.results().flatMap(RunResults::stopped).orElse(""));
    report.assessment().ifPresent(known -> runs.keySet().removeAll(known.size().stale()));
    undecided(report);
    table("findings", report.findings(), ReportJson::finding);
    if (report.assessment().isPresent()) {
      assessment(report.assessment().get(), report.names());
    }
    if (report.reach().isPresent()) {
      code(report.reach().get());
    }
    table("tests", report.tests(), this::test);
    table(
        "steps",
        steps.items(),
        step ->
            List.of(
                step.text(), step.instance(), step.isInput() ? "input" : "output", step.allowed()));
    field("words", words.items());
    json.writeEndObject();
  }

  private void assessment(Assessment assessment, Function<Setting, String> names)
      throws IOException {
    json.writeObjectFieldStart("assessment");
    json.writeStringField("coverage", assessment.coverage().name().toLowerCase(Locale.ROOT));
    json.writeBooleanField("whole", assessment.whole());
    json.writeNumberField("stale", assessment.size().stale().size());
    table(
        "statuses", List.of(Status.values()), status -> List.of(status.name(), status.toString()));
    table(
        "kinds",
        List.copyOf(
            assessment.goals().stream()
                .collect(groupingBy(Goal::kind, LinkedHashMap::new, toList()))
                .entrySet()),
        kind ->
            List.of(
                kind.getKey(),
                count(kind.getValue(), Status.COVERED),
                kind.getValue().size() - count(kind.getValue(), Status.UNREACHABLE)));
    table(
        "causes",
        List.copyOf(assessment.left().entrySet()),
        group ->
            List.of(
                group.getKey().status().name(),
                group.getKey().reason(),
                CoverageSummary.remedy(group.getKey(), names),
                group.getValue().stream()
                    .map(
                        goal ->
                            List.of(
                                word(goal.kind()),
                                goal.text(),
                                word(goal.place().get().map(Place::brief).orElse(""))))
                    .toList()));
    List<Traced> requirements = assessment.requirements().get();
    Function<Traced, RequirementVerdict> verdicts =
        RequirementVerdict.ofAll(requirements, assessment, this::resultOf);
    table("requirements", requirements, each -> requirement(each, verdicts.apply(each)));
    table("curve", thinned(assessment.curve()), ReportJson::point);
    table("randomCurve", thinned(assessment.randomCurve().get()), ReportJson::point);
    table("funnels", assessment.funnels().get(), ReportJson::funnel);
    drawing(assessment.drawing().get());
    json.writeEndObject();
  }

  private static long count(List<Goal> goals, Status status) {
    return goals.stream().filter(goal -> goal.status() == status).count();
  }

  private Optional<TestRun> resultOf(TestCase test) {
    return Optional.ofNullable(runs.get(test.id()));
  }

  private List<?> requirement(Traced traced, RequirementVerdict verdict) {
    return List.of(
        traced.requirement().id(),
        traced.requirement().text(),
        verdict.kind().toString(),
        verdict.test(),
        traced.marks().stream()
            .map(
                mark ->
                    List.of(
                        mark.text(),
                        mark.uses().stream().map(use -> use.test().id()).distinct().count(),
                        RequirementVerdict.of(mark, this::resultOf).kind().toString()))
            .toList(),
        verdict.note());
  }

  private static List<?> finding(Finding finding) {
    Deviation shortest = finding.shrunk().orElse(finding.deviation());
    return List.of(shortest.headline(), shortest.describe(), finding.tests(), finding.firstIds());
  }

  private void code(Reach reach) throws IOException {
    json.writeObjectFieldStart("code");
    field(
        "figures",
        List.of(reach.branches(), reach.allBranches(), reach.methods(), reach.allMethods()));
    table(
        "gaps",
        reach.gaps(),
        gap ->
            List.of(
                gap.className() + "." + gap.method(),
                gap.hasRun(),
                gap.missedBranches(),
                gap.lines()));
    json.writeEndObject();
  }

  private void drawing(Drawing drawing) throws IOException {
    Layout layout = Layout.of(drawing);
    table("arrows", drawing.arrows(), ReportJson::arrow);
    field("extent", List.of(layout.width(), layout.height(), layout.arrowsDrawn()));
    table(
        "boxes",
        layout.boxes(),
        box ->
            List.of(
                box.node().name(),
                box.node().shape().name(),
                spot(box.corner()),
                box.width(),
                box.height(),
                box.holdsOthers(),
                rows(box.inside())));
    table(
        "routes",
        layout.routes(),
        route ->
            List.of(
                route.arrow(),
                route.bends().stream().map(ReportJson::spot).toList(),
                spot(route.captionCorner()),
                rows(route.caption())));
  }

  private static List<?> spot(Layout.Spot spot) {
    return List.of(spot.x(), spot.y());
  }

  private static List<?> rows(Caption caption) {
    return caption.rows().stream()
        .map(row -> List.of(row.arrow(), row.isFirst(), row.text()))
        .toList();
  }

  /** Those of the suite; or of the run, if it has more, as that of a whole campaign may. */
  private void undecided(HtmlReport report) throws IOException {
    List<String> ofRun =
        report.results().map(run -> run.ids(TestRun::isUndecided)).orElse(List.of());
    UndecidedPurposes ofSuite = report.undecided();
    json.writeNumberField("undecided", Math.max(ofSuite.count(), ofRun.size()));
    field(
        "firstUndecided",
        ofSuite.count() >= ofRun.size()
            ? ofSuite.first().stream()
                .map(each -> Wording.briefTitle(each) + ": " + Wording.whyNoTest(each))
                .toList()
            : ofRun.stream().limit(UNDECIDED_NAMED).toList());
  }

  private static List<Point> thinned(List<Point> curve) {
    int stride = curve.size() / MOST_POINTS + 1;
    return IntStream.range(0, curve.size())
        .filter(i -> i < MOST_POINTS || i % stride == 0 || i == curve.size() - 1)
        .mapToObj(curve::get)
        .toList();
  }

  /** In millionths, since Java's releases print doubles differently. */
  private static List<?> point(Point point) {
    return List.of(point.steps(), Math.round(point.share() * 1e6));
  }

  private static List<?> funnel(Funnel funnel) {
    return List.of(
        funnel.schema(),
        List.of(
            count(funnel.purposes()),
            count(funnel.feasible()),
            count(funnel.selected()),
            Long.toString(funnel.tests())));
  }

  /** As text, since counts outgrow doubles. */
  private static String count(Optional<BigInteger> count) {
    return count.map(BigInteger::toString).orElse("");
  }

  /** The place has no folders, so that a report is the same wherever its files lie. */
  private static List<?> arrow(Arrow arrow) {
    Structure.Transition transition = arrow.transition();
    return List.of(
        transition.source(),
        transition.target(),
        transition.label(),
        arrow.status().name(),
        transition.place().brief());
  }

  /** A test that took a detour has the steps that ran. */
  private List<?> test(TestCase test) {
    Optional<TestRun> run =
        Optional.ofNullable(runs.get(test.id())).filter(each -> !each.heldBack());
    Optional<TestRun.Detour> detour = run.flatMap(TestRun::detour);
    List<Object> row = new ArrayList<>();
    row.add(test.id());
    row.add(word(test.schema()));
    row.add(test.purpose().stream().map(waypoint -> word(waypoint.toString())).toList());
    row.add(
        detour
            .map(ran -> ran.steps().stream().map(steps::of))
            .orElseGet(
                () ->
                    test.steps().stream()
                        .map(
                            step ->
                                numbers.computeIfAbsent(
                                    step, unused -> steps.of(ShownStep.of(step)))))
            .toList());
    row.add(detour.map(TestRun.Detour::reached).orElse(test.reached()));
    row.add(word(detour.isPresent() ? "" : Wording.allowed(test.then())));
    run.map(
            end ->
                List.of(
                    word(end.verdict()),
                    detour.isPresent(),
                    end.at(),
                    word(end.allowed()),
                    word(end.seen())))
        .ifPresent(row::addAll);
    return row;
  }

  private void field(String name, List<?> items) throws IOException {
    json.writeFieldName(name);
    value(items);
  }

  private int word(String text) {
    return words.of(text);
  }

  private <T> void table(String name, List<T> items, Function<T, List<?>> row) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      value(row.apply(item));
    }
    json.writeEndArray();
  }

  private void value(@Nullable Object value) throws IOException {
    if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        value(item);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value);
    }
  }
}
