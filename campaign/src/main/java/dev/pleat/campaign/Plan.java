package dev.pleat.campaign;

import dev.pleat.campaign.load.Campaign;
import dev.pleat.campaign.plan.EarlierPlan;
import dev.pleat.campaign.plan.Milliseconds;
import dev.pleat.campaign.plan.Planning;
import dev.pleat.campaign.plan.RequiredTests;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Setting;
import dev.pleat.model.planning.Durations;
import dev.pleat.model.planning.Timing;
import dev.pleat.planning.Assessment;
import dev.pleat.planning.Coverage;
import dev.pleat.planning.Planner;
import dev.pleat.planning.cost.Costs;
import dev.pleat.schema.checked.Schema;
import dev.pleat.suite.Change;
import dev.pleat.suite.Conclusion;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Wording;
import dev.pleat.suite.file.Recipe;
import dev.pleat.suite.file.SuiteFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Picks a small suite that covers the most of the specification for its cost.
 *
 * @param topsUp whether to add tests for what the schemas miss
 * @param must the schemas whose tests it has in any case
 * @param earlier a planned suite, whose tests it keeps as far as they still hold
 * @param output where to write the tests, which the result has in any case
 */
public record Plan(
    Schemas schemas,
    Coverage coverage,
    Optional<Budget> budget,
    boolean topsUp,
    List<String> must,
    Optional<Path> earlier,
    Optional<SuiteOutput> output) {
  /**
   * The most to spend: inputs and outputs, or milliseconds by the campaign's {@code cost} lines.
   */
  public record Budget(long amount, boolean isTime) {
    public Budget {
      if (amount < 1) {
        throw new IllegalArgumentException(
            "a budget must be 1 " + (isTime ? "ms" : "step") + " or more, not " + amount);
      }
    }

    /** Reads {@code 400} or {@code 10min}. */
    public static Budget parse(String text) {
      return text.matches("-?\\d{1,18}")
          ? new Budget(Long.parseLong(text), false)
          : Durations.parse(text)
              .map(time -> new Budget(time.toMillis(), true))
              .orElseThrow(
                  () ->
                      new IllegalArgumentException(
                          "'"
                              + text
                              + "' is neither a number of steps nor a time, such as 90s, 10min or 2h"));
    }

    @Override
    public String toString() {
      return amount + (isTime ? "ms" : "");
    }
  }

  /**
   * The tests, and what they cover.
   *
   * @param time how long they take, if the plan is by time
   * @param lowerBound no tests of the schemas cover as much in fewer steps, or milliseconds if the
   *     plan is by time; empty if that is not known
   * @param files those that were read, with the campaign first
   * @param changes from the earlier suite, if there was one
   */
  public record Result(
      Assessment assessment,
      Optional<Duration> time,
      OptionalLong lowerBound,
      List<Path> files,
      Optional<List<Change>> changes) {
    /** For each test that topped the plan up, a line by which the campaign can adopt it. */
    public List<String> schemaLines() {
      List<String> lines = new ArrayList<>();
      for (TestCase test : assessment.tests()) {
        if (test.schema().equals(Planner.TOP_UP) && isNew(test)) {
          lines.add(
              "schema "
                  + Planner.TOP_UP
                  + (lines.size() + 1)
                  + " = "
                  + Wording.purpose(test.purpose())
                  + " avoiding *");
        }
      }
      return lines;
    }

    private boolean isNew(TestCase test) {
      return changes
          .map(all -> all.stream().anyMatch(change -> change.id().equals(test.id())))
          .orElse(true);
    }

    /** The tests, and a marker if a goal is undecided, so that no run of them is green. */
    List<Outcome> outcomes() {
      List<Outcome> outcomes = new ArrayList<>(assessment.tests());
      if (assessment.isUndecided()) {
        outcomes.add(new Outcome.Undecided("plan", "plan", List.of(), "the search for its goals"));
      }
      return outcomes;
    }

    public Conclusion conclusion() {
      if (assessment.isUndecided()) {
        return Conclusion.UNDECIDED;
      }
      return assessment.tests().isEmpty() ? Conclusion.FAILED : Conclusion.OK;
    }
  }

  public Plan {
    must = List.copyOf(must);
  }

  /** A plan that covers faults, with no budget, from the schemas' tests alone. */
  public static Plan of(Schemas schemas) {
    return new Plan(
        schemas,
        Coverage.FAULTS,
        Optional.empty(),
        false,
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /**
   * A plan that replaces a planned suite, with the options that it has recorded. Named schemas
   * replace the recorded ones.
   */
  public static Plan updating(Schemas schemas, Path suite) {
    Plan plain =
        new Plan(
            schemas,
            Coverage.FAULTS,
            Optional.empty(),
            false,
            List.of(),
            Optional.of(suite),
            Optional.of(SuiteOutput.to(Output.to(suite), SuiteOutput.Format.JSONL)));
    Recipe recipe = SuiteFile.open(suite).recipe();
    if (!recipe.madeBy().equals(Optional.of("plan"))) {
      throw new InvalidInputException(
          Place.ofFile(suite.toString()),
          "this suite was made by '" + recipe.madeBy().orElse("generate") + "'",
          "bring it up to date with that");
    }
    try {
      return recipe
          .plan()
          .map(
              was ->
                  new Plan(
                      schemas.areNamed() ? schemas : new Schemas(schemas.campaign(), was.schemas()),
                      Coverage.valueOf(was.cover().toUpperCase(Locale.ROOT)),
                      was.budget().map(Budget::parse),
                      was.topUp(),
                      was.must(),
                      plain.earlier,
                      plain.output))
          .orElse(plain);
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          Place.ofFile(suite.toString()),
          "the plan's options on its first line are wrong",
          "plan it anew");
    }
  }

  public Plan covering(Coverage goals) {
    return new Plan(schemas, goals, budget, topsUp, must, earlier, output);
  }

  public Plan budget(long steps) {
    return budget(new Budget(steps, false));
  }

  public Plan budget(Duration time) {
    return budget(new Budget(time.toMillis(), true));
  }

  public Plan budget(Budget most) {
    return new Plan(schemas, coverage, Optional.of(most), topsUp, must, earlier, output);
  }

  public Plan toppedUp() {
    return new Plan(schemas, coverage, budget, true, must, earlier, output);
  }

  /** With all the tests of these schemas. */
  public Plan including(List<String> names) {
    return new Plan(schemas, coverage, budget, topsUp, names, earlier, output);
  }

  public Plan writtenTo(SuiteOutput suite) {
    return new Plan(schemas, coverage, budget, topsUp, must, earlier, Optional.of(suite));
  }

  Result run(Jobs jobs) {
    return run(OpenCampaign.of(schemas.campaign(), jobs));
  }

  Result run(OpenCampaign open) {
    Campaign campaign = open.campaign();
    boolean topUpAlone = topsUp && campaign.schemas().isEmpty() && !schemas.areNamed();
    if (campaign.schemas().isEmpty() && !topsUp) {
      throw new InvalidInputException(
          Diagnostic.advising(
              campaign.place(),
              "the campaign has no schema",
              "add one, or plan with %s, which needs none",
              Setting.TOP_UP));
    }
    List<Schema> chosen = topUpAlone ? List.of() : schemas.in(campaign);
    boolean byTime = budget.map(Budget::isTime).orElse(!campaign.timing().equals(Timing.NONE));
    Costs costs = byTime ? new Milliseconds(campaign.timing(), campaign.place()) : Costs.STEPS;
    long most = budget.map(Budget::amount).orElse(Planner.UNLIMITED);
    RequiredTests required = new RequiredTests(campaign, open.generator(), must, costs, most);
    Planning planning =
        new Planning(
            campaign,
            open.generator(),
            coverage,
            costs,
            words -> open.listener().progress(() -> words));
    Optional<EarlierPlan> before =
        earlier.map(suite -> new EarlierPlan(suite, open.generator(), open.guide()));
    if (earlier.filter(suite -> SuiteFile.open(suite).recipe().plan().isEmpty()).isPresent()) {
      open.listener()
          .note(
              earlier.get()
                  + " does not say how it was planned, so only the options given now count");
    }
    var plan =
        planning.plan(
            chosen,
            new dev.pleat.planning.Plan.Request(
                most,
                topsUp,
                required.tests(),
                before.map(EarlierPlan::holding).orElse(List.of())));
    Result result =
        new Result(
            plan.assessment(),
            byTime ? Optional.of(Duration.ofMillis(plan.cost())) : Optional.empty(),
            plan.lowerBound(),
            campaign.files(),
            before.map(each -> each.changesTo(plan.assessment().tests())));
    Recipe recipe =
        Recipe.ofPlan(
            new Recipe.PlanOptions(
                coverage.name().toLowerCase(Locale.ROOT),
                budget.map(Budget::toString),
                topsUp,
                schemas.names(),
                must));
    output.ifPresent(
        suite ->
            suite.write(
                suite.writer(recipe, Optional.of(campaign)),
                result.outcomes().iterator(),
                campaign.files()));
    return result;
  }
}
