package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;
import dev.pleat.model.Avoided;
import dev.pleat.model.Waypoint;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.IdentityCache;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Step;
import dev.pleat.suite.TestIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives one schema's outcomes from a specification, on one thread. */
final class SchemaWorker implements Generator.Worker {
  private static final Comparator<int[]> LEAST_SHORTEST =
      Comparator.<int[]>comparingInt(edges -> edges.length).thenComparing(Arrays::compare);

  /** A worker's hold on one workspace. */
  private record Desk(
      Workspace workspace,
      IdentityCache<Waypoint, Leg> legs,
      Function<Leg[], Finding> search,
      Reasons reasons) {}

  private record Spelled(String text, boolean namesResults) {}

  private final String schema;
  private final Avoided avoided;
  private final @Nullable WrittenGoal written;
  private final Engine engine;
  private final int maxStates;
  private final UnaryOperator<Workspace> renewal;
  private final TestIds ids;
  private final IdentityCache<Waypoint, Spelled> spellings =
      new IdentityCache<>(
          waypoint -> new Spelled(waypoint.toString(), NamedResults.occurIn(waypoint)));
  private Desk desk;

  /** {@code renewal} gives the workspace that replaces an overgrown one. */
  SchemaWorker(
      String schema,
      Avoided avoided,
      @Nullable WrittenGoal written,
      Engine engine,
      Workspace workspace,
      UnaryOperator<Workspace> renewal) {
    this.written = written;
    this.schema = schema;
    this.avoided = avoided;
    this.engine = engine;
    this.renewal = renewal;
    maxStates = workspace.maxStates;
    ids = new TestIds(schema);
    desk = desk(workspace, avoided, engine);
  }

  private static Desk desk(Workspace at, Avoided avoided, Engine engine) {
    Function<Leg[], Finding> search =
        switch (engine) {
          case SHARED -> new SharedSearch(at, at.maxStates)::find;
          case REFINEMENT ->
              legs -> {
                // One at a time: a check near the limit needs much of the heap.
                synchronized (at) {
                  return new RefinementSearch()
                      .find(at.graph, legs, new SearchBudget(at.maxStates));
                }
              };
        };
    return new Desk(
        at,
        new IdentityCache<>(at.legs(avoided)::of),
        search,
        new Reasons(at.graph, at.legs(avoided).avoided()));
  }

  @Override
  public Outcome derive(List<Waypoint> purpose) {
    if (desk.workspace().isOvergrown()) {
      desk = desk(renewal.apply(desk.workspace()), avoided, engine);
    }
    List<String> spelled = new ArrayList<>(purpose.size());
    boolean namesResults = false;
    for (Waypoint waypoint : purpose) {
      Spelled known = spellings.get(waypoint);
      spelled.add(known.text());
      namesResults |= known.namesResults();
    }
    String id = ids.of(purpose);
    if (written != null) {
      SpecGraph graph = desk.workspace().graph;
      Finding finding = new RefinementSearch().find(graph, written, new SearchBudget(maxStates));
      return finding instanceof Finding.Dead
          ? new Outcome.Infeasible(id, schema, spelled, 0, written.whyUnmet(graph, maxStates))
          : outcome(id, spelled, new Leg[0], finding);
    }
    if (!namesResults) {
      Leg[] legs = legs(purpose);
      return outcome(id, spelled, legs, desk.search().apply(legs));
    }
    Optional<List<List<Waypoint>>> readings =
        NamedResults.readings(purpose, desk.workspace().graph);
    if (readings.isEmpty()) {
      return new Outcome.Undecided(
          id, schema, spelled, NamedResults.MAX_READINGS + " combinations of named results");
    }
    Leg[] bestLegs = legs(readings.get().get(0));
    Finding best = desk.search().apply(bestLegs);
    for (List<Waypoint> reading : readings.get().subList(1, readings.get().size())) {
      Leg[] legs = legs(reading);
      Finding finding = desk.search().apply(legs);
      if (isBetter(finding, best)) {
        best = finding;
        bestLegs = legs;
      }
    }
    return outcome(id, spelled, bestLegs, best);
  }

  @Override
  public List<Outcome> derive(List<Waypoint> purpose, int scenarios) {
    Outcome first = derive(purpose);
    if (scenarios == 1 || !(first instanceof Outcome.TestCase)) {
      return List.of(first);
    }
    NavigableSet<int[]> found = new TreeSet<>(LEAST_SHORTEST);
    Optional<String> limit = Optional.empty();
    for (Goal goal : goals(purpose).toList()) {
      ShortestScenarios search =
          ShortestScenarios.search(desk.workspace().graph, goal, scenarios, maxStates);
      found.addAll(search.found());
      limit = limit.or(search::limit);
    }
    List<Outcome> outcomes = new ArrayList<>(List.of(first));
    for (int[] edges : found.stream().limit(scenarios).skip(1).toList()) {
      outcomes.add(
          outcome(
              ids.of(purpose, outcomes.size() + 1),
              first.purpose(),
              new Leg[0],
              new Finding.Scenario(edges)));
    }
    if (limit.isPresent() && outcomes.size() < scenarios) {
      outcomes.add(
          new Outcome.Undecided(
              ids.of(purpose, outcomes.size() + 1), schema, first.purpose(), limit.get()));
    }
    return outcomes;
  }

  /** Any scenario beats none, and a purpose is dead only if each reading is. */
  private static boolean isBetter(Finding finding, Finding other) {
    if (finding instanceof Finding.Scenario scenario) {
      return !(other instanceof Finding.Scenario rival)
          || LEAST_SHORTEST.compare(scenario.edges(), rival.edges()) < 0;
    }
    return other instanceof Finding.Dead rival
        && (!(finding instanceof Finding.Dead dead) || dead.at() > rival.at());
  }

  private Stream<Goal> goals(List<Waypoint> purpose) {
    return written != null
        ? Stream.of(written)
        : NamedResults.readings(purpose, desk.workspace().graph).orElse(List.of()).stream()
            .map(reading -> Goal.of(legs(reading)));
  }

  private Leg[] legs(List<Waypoint> purpose) {
    Leg[] legs = new Leg[purpose.size()];
    for (int i = 0; i < legs.length; i++) {
      legs[i] = desk.legs().get(purpose.get(i));
    }
    return legs;
  }

  private Outcome outcome(String id, List<String> spelled, Leg[] legs, Finding finding) {
    if (finding instanceof Finding.Dead dead) {
      return new Outcome.Infeasible(
          id, schema, spelled, dead.at(), desk.reasons().of(legs, dead.at()));
    }
    if (finding instanceof Finding.Stopped stopped) {
      return new Outcome.Undecided(id, schema, spelled, stopped.limit());
    }
    try {
      return test(id, spelled, ((Finding.Scenario) finding).edges());
    } catch (StateLimitReached limit) {
      return new Outcome.Undecided(id, schema, spelled, SearchBudget.states(maxStates));
    }
  }

  private Outcome.TestCase test(String id, List<String> spelled, int[] edges) {
    List<Step> steps = new ArrayList<>(edges.length + 1);
    Allowed then = desk.workspace().steps.follow(edges, steps);
    return new Outcome.TestCase(id, schema, spelled, edges.length, steps, then);
  }

  @Override
  public Optional<Outcome.TestCase> resume(
      List<Waypoint> purpose, List<String> trace, boolean silent) {
    SpecGraph graph = desk.workspace().graph;
    try {
      return goals(purpose)
          .flatMap(goal -> Traces.resume(graph, goal, trace, silent, maxStates).stream())
          .min(LEAST_SHORTEST)
          .map(
              edges ->
                  test(ids.of(purpose), purpose.stream().map(Waypoint::toString).toList(), edges));
    } catch (StateLimitReached limit) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<Outcome.TestCase> sending(String id, List<String> inputs) {
    try {
      return Traces.sending(desk.workspace().graph, inputs)
          .map(edges -> test(id, List.of(), edges));
    } catch (StateLimitReached limit) {
      return Optional.empty();
    }
  }

  @Override
  public int allowedSteps(List<String> trace) {
    try {
      return Traces.follow(desk.workspace().graph, trace).length;
    } catch (StateLimitReached limit) {
      return trace.size();
    }
  }
}
