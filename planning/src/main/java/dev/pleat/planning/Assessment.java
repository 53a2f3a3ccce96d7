package dev.pleat.planning;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.pleat.diagnostic.Place;
import dev.pleat.suite.Outcome.TestCase;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Some tests, and what they cover of a specification. What only a report needs is worked out on
 * demand.
 *
 * @param tests all of them, or none if they were not to be kept
 * @param whole false if the specification is too large for all its goals to be listed, so that they
 *     come from classes of states and from each component alone
 * @param curve the share of the goals that is covered as the tests run in order, of those that are
 *     not proved unreachable
 * @param randomCurve the same for the median of some random walks
 * @param requirements each with where the kept tests exercise it
 * @param gaps given which starts of the kept tests have passed, what is unchecked of each
 *     requirement, by its id
 */
public record Assessment(
    Coverage coverage,
    Size size,
    List<TestCase> tests,
    List<Goal> goals,
    boolean whole,
    List<Point> curve,
    Supplier<List<Point>> randomCurve,
    Supplier<List<Funnel>> funnels,
    Supplier<Drawing> drawing,
    Supplier<List<Traced>> requirements,
    Function<Gaps.Passed, Map<String, Gaps>> gaps) {
  static final String REQUIREMENT = "requirement";

  /** How a goal ends. */
  public enum Status {
    COVERED("covered"),
    /** A test gets there only if the system chooses so. */
    LEFT_TO_THE_SYSTEM("left to the system"),
    OUTSIDE("reachable but outside the schemas"),
    OVER_BUDGET("over budget"),
    /** For a given suite, which has neither schemas nor a budget to blame. */
    MISSED("reachable but not covered"),
    OTHER_VALUES("not with these values"),
    /** A fault that no output or result would show. */
    UNSEEN("cannot be seen"),
    /** A requirement that no transition or schema names. */
    UNTRACED("on nothing"),
    UNREACHABLE("proved unreachable"),
    UNDECIDED("undecided");

    private final String words;

    Status(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  /**
   * Why a goal ends as it does, and what to do about that. Each is empty if there is nothing to
   * say.
   */
  public record Cause(Status status, String reason, String remedy) {
    public static final Cause COVERED = new Cause(Status.COVERED, "", "");
  }

  /**
   * One thing to cover, of a kind such as {@code event} or {@code mutant}.
   *
   * @param place finds where the specification has it, which may take a while
   */
  public record Goal(String kind, String text, Cause cause, Supplier<Optional<Place>> place) {
    public Status status() {
      return cause.status();
    }

    /** Whatever their places, which may not have been found yet. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Goal goal
          && kind.equals(goal.kind)
          && text.equals(goal.text)
          && cause.equals(goal.cause);
    }

    @Override
    public int hashCode() {
      return Objects.hash(kind, text, cause);
    }
  }

  /** The share, from 0 to 1, that is covered after so many steps. */
  public record Point(long steps, double share) {}

  /** How a schema narrows to its tests. A count that is not known is empty. */
  public record Funnel(
      String schema,
      Optional<BigInteger> purposes,
      Optional<BigInteger> feasible,
      Optional<BigInteger> selected,
      long tests) {}

  /**
   * How many tests and steps there are, and the ids of the tests that the specification no longer
   * agrees with.
   */
  public record Size(long tests, long steps, Set<String> stale) {}

  /** Whether a goal that was asked for by name stays undecided. */
  public boolean isUndecided() {
    return coverage != Coverage.FAULTS
        && goals.stream()
            .filter(goal -> coverage != Coverage.REQUIREMENTS || goal.kind().equals(REQUIREMENT))
            .anyMatch(goal -> goal.status() == Status.UNDECIDED);
  }

  /** The goals that are not covered, by their causes, in the order of the statuses. */
  public Map<Cause, List<Goal>> left() {
    return goals.stream()
        .filter(goal -> goal.status() != Status.COVERED)
        .sorted(Comparator.comparing(Goal::status))
        .collect(groupingBy(Goal::cause, LinkedHashMap::new, toList()));
  }

  public Assessment withFunnels(Supplier<List<Funnel>> known) {
    return new Assessment(
        coverage,
        size,
        tests,
        goals,
        whole,
        curve,
        randomCurve,
        known,
        drawing,
        requirements,
        gaps);
  }
}
