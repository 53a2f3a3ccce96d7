package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.model.Avoided;
import dev.pleat.model.Monitor;
import dev.pleat.model.Waypoint;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.IdentityCache;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Step;
import dev.pleat.suite.TestIds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Derives tests from a specification, with either engine. */
final class SpecifiedGenerator implements Generator {
  private static final int EAGER_STATES = 5_000;

  private final Specification specification;
  private final Engine engine;
  private final int maxStates;
  private volatile Workspace workspace;
  private @Nullable Workspace eagerWorkspace;

  SpecifiedGenerator(Specification specification, Engine engine, int maxStates) {
    this.specification = specification;
    this.engine = engine;
    this.maxStates = maxStates;
    workspace = new Workspace(specification, maxStates);
  }

  @Override
  public Worker worker(String schema, Avoided avoided) {
    return new SchemaWorker(schema, avoided);
  }

  @Override
  public synchronized boolean eagerTesterMeets(List<Waypoint> purpose, Avoided avoided) {
    if (specification.eager()) {
      return false;
    }
    if (eagerWorkspace == null) {
      eagerWorkspace = new Workspace(specification.asEager(), EAGER_STATES);
    }
    try {
      Leg[] legs = purpose.stream().map(eagerWorkspace.legs(avoided)::of).toArray(Leg[]::new);
      return new BreadthFirstSearch()
              .find(eagerWorkspace.graph, legs, new SearchBudget(EAGER_STATES))
          instanceof Finding.Scenario;
    } catch (InvalidInputException | LimitException e) {
      // The mistake lies where this campaign's patient tester never goes.
      return false;
    }
  }

  @Override
  public Monitor feasibility(Avoided avoided, boolean callsOnly) {
    Workspace.Legs legs = workspace.legs(avoided);
    NodeSets sets =
        new NodeSets(
            workspace.graph,
            legs.avoided(),
            maxStates,
            node ->
                !callsOnly || Arrays.stream(node.labels).anyMatch(label -> label.call() != null));
    IdentityCache<Waypoint, Leg> known = new IdentityCache<>(legs::of);
    return (state, waypoint) -> {
      if (sets.weight() > NodeSets.MAX_WEIGHT) {
        throw new TooLarge();
      }
      return sets.after(state, known.get(waypoint));
    };
  }

  private synchronized void renew(Workspace old) {
    if (workspace == old) {
      workspace = new Workspace(specification, maxStates);
    }
  }

  /** A worker's hold on one workspace. */
  private record Desk(
      Workspace workspace,
      IdentityCache<Waypoint, Leg> legs,
      Function<Leg[], Finding> search,
      Reasons reasons) {}

  private final class SchemaWorker implements Worker {
    private final String schema;
    private final Avoided avoided;
    private final TestIds ids;
    private final IdentityCache<Waypoint, String> texts = new IdentityCache<>(Waypoint::toString);
    private Desk desk;

    SchemaWorker(String schema, Avoided avoided) {
      this.schema = schema;
      this.avoided = avoided;
      ids = new TestIds(schema);
      desk = desk(workspace, avoided);
    }

    @Override
    public Outcome derive(List<Waypoint> purpose) {
      if (desk.workspace().isOvergrown()) {
        renew(desk.workspace());
        desk = desk(workspace, avoided);
      }
      Leg[] legs = new Leg[purpose.size()];
      List<String> spelled = new ArrayList<>(legs.length);
      for (int i = 0; i < legs.length; i++) {
        legs[i] = desk.legs().get(purpose.get(i));
        spelled.add(texts.get(purpose.get(i)));
      }
      String id = ids.of(purpose);
      Finding finding = desk.search().apply(legs);
      if (finding instanceof Finding.Dead dead) {
        return new Outcome.Infeasible(
            id, schema, spelled, dead.at(), desk.reasons().of(legs, dead.at()));
      }
      if (finding instanceof Finding.Stopped stopped) {
        return new Outcome.Undecided(id, schema, spelled, stopped.limit());
      }
      int[] edges = ((Finding.Scenario) finding).edges();
      try {
        List<Step> steps = new ArrayList<>(edges.length + 1);
        Allowed then = desk.workspace().steps.follow(edges, steps);
        return new Outcome.TestCase(id, schema, spelled, edges.length, steps, then);
      } catch (StateLimitReached limit) {
        return new Outcome.Undecided(id, schema, spelled, SearchBudget.states(maxStates));
      }
    }
  }

  private Desk desk(Workspace at, Avoided avoided) {
    Function<Leg[], Finding> search =
        switch (engine) {
          case SHARED -> new SharedSearch(at, maxStates)::find;
          case REFINEMENT ->
              legs -> {
                // One at a time: a check near the limit needs much of the heap.
                synchronized (at) {
                  return new RefinementSearch().find(at.graph, legs, new SearchBudget(maxStates));
                }
              };
        };
    return new Desk(
        at,
        new IdentityCache<>(at.legs(avoided)::of),
        search,
        new Reasons(at.graph, at.legs(avoided).avoided()));
  }
}
