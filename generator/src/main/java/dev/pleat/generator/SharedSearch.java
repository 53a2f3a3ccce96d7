package dev.pleat.generator;

import org.jspecify.annotations.Nullable;

/**
 * The default engine, for one thread. Tables pay off when purposes are many and searches are wide,
 * and are wasted on a few narrow searches of a large specification. So plain searches earn credit
 * by their work, and tables are built only from credit: neither way can cost much more than the
 * other.
 */
final class SharedSearch {
  /** What a new node costs, in pairs visited. */
  private static final int NODE_COST = 4;

  private static final int INSTALMENT = 20_000;

  /** Searches that need more states than this take turns, so that they share the heap. */
  private static final int SMALL_SEARCH = 100_000;

  private final Workspace workspace;
  private final int maxStates;
  private long credit;
  private long searches;
  private long pairsVisited;

  SharedSearch(Workspace workspace, int maxStates) {
    this.workspace = workspace;
    this.maxStates = maxStates;
  }

  Finding find(Leg[] purpose) {
    Finding known = workspace.failed.of(purpose);
    if (known != null) {
      // Guidance goes by the whole purpose, so it may succeed where a plain search stops.
      Finding guided = known instanceof Finding.Stopped ? guided(purpose) : null;
      return guided != null ? guided : known;
    }
    Finding finding = null;
    RouteTables tables = workspace.tables();
    if (tables != null && searches > 0 && tables.decides(purpose, maxStates)) {
      finding = tables.find(purpose, workspace.graph.initial(), () -> spend(tables.routeCost()));
    }
    if (finding != null) {
      credit += pairsVisited / searches;
    } else {
      finding = search(purpose);
    }
    workspace.failed.remember(purpose, finding);
    return finding;
  }

  private boolean spend(long cost) {
    boolean affordable = credit >= cost;
    credit -= affordable ? cost : 0;
    return affordable;
  }

  private Finding search(Leg[] purpose) {
    searches++;
    Finding finding = guided(purpose);
    if (finding == null) {
      finding = search(purpose, Math.min(maxStates, SMALL_SEARCH));
    }
    if (finding instanceof Finding.Stopped && maxStates > SMALL_SEARCH) {
      synchronized (workspace) {
        Finding meanwhile = workspace.failed.of(purpose);
        finding = meanwhile != null ? meanwhile : search(purpose, maxStates);
        workspace.failed.remember(purpose, finding);
      }
    }
    Explorer explorer = workspace.explorer;
    if (credit >= INSTALMENT && explorer.whole() == null && !explorer.isHopeless()) {
      explorer.advance(credit / NODE_COST);
      credit = 0;
    }
    return finding;
  }

  private @Nullable Finding guided(Leg[] purpose) {
    if (workspace.parts.size() == 0) {
      return null;
    }
    GuidedSearch search = new GuidedSearch(workspace.graph, workspace.parts, purpose, maxStates);
    Finding finding = search.find();
    earn(search.visits());
    return finding;
  }

  private void earn(int pairs) {
    credit += pairs;
    pairsVisited += pairs;
  }

  private Finding search(Leg[] purpose, int limit) {
    SearchBudget budget = new SearchBudget(limit);
    Finding finding = new BreadthFirstSearch().find(workspace.graph, purpose, budget);
    earn(budget.pairs());
    return finding;
  }
}
