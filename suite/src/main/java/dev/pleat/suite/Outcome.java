package dev.pleat.suite;

import dev.pleat.model.Receiver;
import dev.pleat.model.Value;
import dev.pleat.suite.embedded.NamedResults;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What became of one purpose: a test case, a proof that it has none, or neither. */
public sealed interface Outcome {
  String id();

  String schema();

  List<StoredWaypoint> purpose();

  /** The same outcome under another id, or another form of its purpose. */
  Outcome named(String otherId, List<StoredWaypoint> otherPurpose);

  /**
   * The steps that meet a purpose and check its last answer.
   *
   * @param reached the number of steps after which the purpose is met
   * @param then what the last observation may see
   * @param unproved whether the scenario comes from the second search, so that a shorter one may
   *     exist
   * @param ways the runs of outputs that may go otherwise than the steps say, in order
   */
  record TestCase(
      String id,
      String schema,
      List<StoredWaypoint> purpose,
      int reached,
      List<Step> steps,
      Allowed then,
      boolean unproved,
      List<Ways> ways,
      Tokens tokens)
      implements Outcome {
    public TestCase(
        String id,
        String schema,
        List<StoredWaypoint> purpose,
        int reached,
        List<Step> steps,
        Allowed then,
        boolean unproved) {
      this(id, schema, purpose, reached, steps, then, unproved, List.of(), Tokens.NONE);
    }

    public TestCase(
        String id,
        String schema,
        List<StoredWaypoint> purpose,
        int reached,
        List<Step> steps,
        Allowed then) {
      this(id, schema, purpose, reached, steps, then, false);
    }

    @Override
    public Outcome named(String otherId, List<StoredWaypoint> otherPurpose) {
      return new TestCase(
          otherId, schema, otherPurpose, reached, steps, then, unproved, ways, tokens);
    }

    /**
     * The names of the test's receivers of one kind, such as the results that it makes calls on.
     */
    public Set<String> namesOf(Receiver.Kind kind) {
      Set<String> names = new HashSet<>();
      for (Step step : steps) {
        if (step instanceof Step.Call call && call.receiver().kind() == kind) {
          names.add(call.instance());
        }
      }
      return names;
    }

    /** The fields of named results that the test sends, expects or allows. */
    public Set<Value.Ref> usedFields() {
      Set<Value.Ref> fields = references();
      fields.removeIf(ref -> ref.path().isEmpty());
      return fields;
    }

    /** The tokens, named results and fields of those that the test sends, expects or allows. */
    public Set<Value.Ref> references() {
      Set<Value.Ref> found = new LinkedHashSet<>();
      addReferences(steps, found);
      addReferences(then.others(), found);
      for (Ways each : ways) {
        each.places().forEach(place -> addReferences(place.allowed().others(), found));
      }
      return found;
    }

    private static void addReferences(List<Step> steps, Set<Value.Ref> found) {
      for (Step step : steps) {
        if (step.event().hasReferences()) {
          found.addAll(NamedResults.references(step.event().fields()));
        }
        if (!step.allowed().others().isEmpty()) {
          addReferences(step.allowed().others(), found);
        }
      }
    }

    /**
     * The test as it goes on, if this output is seen in place of a step and is on another of its
     * ways. The steps before that one stay.
     */
    public Optional<TestCase> rerouted(int at, Step seen) {
      return ways.stream()
          .filter(each -> each.from() <= at && at <= each.to())
          .findFirst()
          .flatMap(each -> each.reroute(this, at, seen));
    }

    public TestCase with(List<Ways> otherWays, Tokens otherTokens) {
      return ways.equals(otherWays) && tokens.equals(otherTokens)
          ? this
          : new TestCase(
              id, schema, purpose, reached, steps, then, unproved, otherWays, otherTokens);
    }

    /**
     * Whether this is the stored test, perhaps with ways, tokens, widths and shapes that the stored
     * one lacks. A test without them is still sound.
     */
    public boolean completes(Outcome stored) {
      return stored instanceof TestCase old
          && ways.containsAll(old.ways)
          && tokensInEvents().equals(old.tokensInEvents())
          && (old.tokens.equals(Tokens.NONE) || old.tokens.equals(tokens))
          && equals(
              old.with(EarlierCalls.completed(old.steps, steps), old.then).with(ways, tokens));
    }

    /** Equal events may differ in this, since a token is spelled as a plain name is. */
    private List<Value.Ref> tokensInEvents() {
      return steps.stream()
          .filter(step -> step instanceof Step.Input || step instanceof Step.Output)
          .flatMap(step -> NamedResults.references(step.event().fields()).stream())
          .toList();
    }

    /**
     * The test with other steps and verdicts, and no other ways. It meets its purpose where it did.
     */
    public TestCase with(List<Step> otherSteps, Allowed otherThen) {
      return new TestCase(
          id, schema, purpose, reached, otherSteps, otherThen, unproved, List.of(), tokens);
    }
  }

  /**
   * A purpose that no scenario meets.
   *
   * @param at the first waypoint that cannot be met, from 0
   * @param reason in words, what the system does there instead
   */
  record Infeasible(String id, String schema, List<StoredWaypoint> purpose, int at, String reason)
      implements Outcome {

    @Override
    public Outcome named(String otherId, List<StoredWaypoint> otherPurpose) {
      return new Infeasible(otherId, schema, otherPurpose, at, reason);
    }

    /** The dead prefix and the reason. */
    public String explained() {
      return Wording.purpose(purpose.subList(0, at + 1)) + ": " + reason;
    }
  }

  /**
   * A purpose whose search ended at a limit.
   *
   * @param limit that limit in words, such as {@code 1000000 states}
   */
  record Undecided(String id, String schema, List<StoredWaypoint> purpose, String limit)
      implements Outcome {
    @Override
    public Outcome named(String otherId, List<StoredWaypoint> otherPurpose) {
      return new Undecided(otherId, schema, otherPurpose, limit);
    }
  }
}
