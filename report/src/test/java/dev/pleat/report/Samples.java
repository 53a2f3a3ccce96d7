package dev.pleat.report;

import dev.pleat.behaviour.Structure;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Setting;
import dev.pleat.model.Event;
import dev.pleat.model.Waypoint;
import dev.pleat.model.planning.Picture;
import dev.pleat.planning.Assessment;
import dev.pleat.planning.Assessment.Cause;
import dev.pleat.planning.Assessment.Funnel;
import dev.pleat.planning.Assessment.Goal;
import dev.pleat.planning.Assessment.Point;
import dev.pleat.planning.Assessment.Status;
import dev.pleat.planning.Coverage;
import dev.pleat.planning.Drawing;
import dev.pleat.planning.Drawing.Arrow;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import dev.pleat.suite.StoredWaypoint;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Assessments to report on. */
final class Samples {
  static final String MARKUP = "</script><!--<img src=x onerror=alert(1)>&amp;\"%s";

  private static final Place PLACE = Place.ofFile("some/folder/vend.csp");

  private Samples() {}

  /** Test n is {@code t-n.}, and sends {@code coin.(n % 100)}. Every kind of name holds markup. */
  static Assessment assessment(int tests, int arrows) {
    Optional<BigInteger> huge = Optional.of(BigInteger.TEN.pow(400));
    return new Assessment(
        Coverage.EVENTS,
        new Assessment.Size(tests, 2L * tests, Set.of()),
        IntStream.range(0, tests).mapToObj(Samples::test).toList(),
        List.of(
            goal("coin.1", Cause.COVERED),
            goal(
                MARKUP,
                new Cause(Status.OVER_BUDGET, "needs " + MARKUP, "raise " + Setting.BUDGET)),
            goal("tea", new Cause(Status.UNREACHABLE, "no state offers it", ""))),
        true,
        List.of(new Point(2, 0.25), new Point(2L * tests, 0.5)),
        () -> List.of(new Point(2L * tests, 0.3)),
        () -> List.of(new Funnel(MARKUP, huge, Optional.empty(), huge, tests)),
        () -> drawing(arrows),
        List::of,
        passed -> Map.of());
  }

  private static Goal goal(String text, Cause cause) {
    return new Goal("event", text, cause, () -> Optional.of(PLACE));
  }

  static TestCase test(int n) {
    String coin = "coin." + n % 100;
    List<Step> steps =
        List.of(
            new Step.Input(Event.of(coin), Allowed.NOTHING),
            new Step.Output(
                Event.of(MARKUP),
                new Allowed(List.of(new Step.Output(Event.of("tea"), Allowed.NOTHING)), false)));
    return new TestCase(
        "t-" + n + ".",
        MARKUP,
        List.of(StoredWaypoint.of(new Waypoint.OfEvent(coin, List.of()))),
        1,
        steps,
        Allowed.SILENCE);
  }

  /** One state with internal transitions, of which the last two are not covered. */
  private static Drawing drawing(int arrows) {
    return new Drawing(
        new Picture(
            List.of(new Picture.Node(MARKUP, Picture.Shape.STATE, Picture.TOP)),
            Collections.nCopies(arrows, new Picture.Line(0, 0, true)),
            List.of()),
        IntStream.range(0, arrows)
            .mapToObj(
                n ->
                    new Arrow(
                        new Structure.Transition(
                            PLACE, MARKUP, MARKUP, n == 0 ? MARKUP : "coin." + n, List.of()),
                        n < arrows - 2 ? Status.COVERED : Status.MISSED))
            .toList());
  }
}
