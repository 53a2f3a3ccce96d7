package dev.pleat.generator;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.model.Avoided;
import dev.pleat.model.Monitor;
import dev.pleat.model.Waypoint;
import dev.pleat.suite.IdentityCache;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Derives tests from a specification, with either engine. */
final class SpecifiedGenerator implements Generator {
  private static final int EAGER_STATES = 5_000;

  private final Specification specification;
  private final Engine engine;
  private final int maxStates;
  private volatile Workspace workspace;
  private @Nullable Workspace eagerWorkspace;
  private @Nullable WrittenPurposes written;

  SpecifiedGenerator(Specification specification, Engine engine, int maxStates) {
    this.specification = specification;
    this.engine = engine;
    this.maxStates = maxStates;
    workspace = new Workspace(specification, maxStates);
  }

  @Override
  public Worker worker(String schema, Avoided avoided) {
    WrittenGoal goal = specification.written().containsKey(schema) ? written().goal(schema) : null;
    return new SchemaWorker(schema, avoided, goal, engine, workspace, this::renew);
  }

  private synchronized WrittenPurposes written() {
    if (written == null) {
      written = new WrittenPurposes(specification);
    }
    return written;
  }

  @Override
  public synchronized boolean eagerTesterMeets(
      String schema, List<Waypoint> purpose, Avoided avoided) {
    if (specification.eager() || purpose.stream().anyMatch(NamedResults::occurIn)) {
      return false;
    }
    if (eagerWorkspace == null) {
      eagerWorkspace = new Workspace(specification.asEager(), EAGER_STATES);
    }
    try {
      Goal goal =
          specification.written().containsKey(schema)
              ? written().goal(schema)
              : Goal.of(purpose.stream().map(eagerWorkspace.legs(avoided)::of).toArray(Leg[]::new));
      return new BreadthFirstSearch()
              .find(eagerWorkspace.graph, goal, new SearchBudget(EAGER_STATES))
          instanceof Finding.Scenario;
    } catch (InvalidInputException | LimitException e) {
      // The mistake lies where this campaign's patient tester never goes.
      return false;
    }
  }

  @Override
  public Monitor feasibility(String schema, Avoided avoided, boolean callsOnly) {
    if (specification.written().containsKey(schema)) {
      throw new TooLarge();
    }
    Workspace.Legs legs = workspace.legs(avoided);
    NodeSets sets =
        new NodeSets(
            workspace.graph,
            legs.avoided(),
            maxStates,
            node ->
                !callsOnly || Arrays.stream(node.labels).anyMatch(label -> label.call() != null));
    IdentityCache<Waypoint, Leg> known =
        new IdentityCache<>(
            waypoint -> {
              if (NamedResults.occurIn(waypoint)) {
                throw new TooLarge();
              }
              return legs.of(waypoint);
            });
    return (state, waypoint) -> {
      if (sets.weight() > NodeSets.MAX_WEIGHT) {
        throw new TooLarge();
      }
      return sets.after(state, known.get(waypoint));
    };
  }

  @Override
  public Optional<Behaviour> behaviour() {
    return Optional.of(new Behaviour(specification, workspace));
  }

  private synchronized Workspace renew(Workspace old) {
    if (workspace == old) {
      workspace = new Workspace(specification, maxStates);
    }
    return workspace;
  }
}
