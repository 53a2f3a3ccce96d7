package dev.pleat.generator.search;

import dev.pleat.generator.guidance.WholeGraphBuilder;
import dev.pleat.generator.purpose.WaypointAutomaton;
import org.jspecify.annotations.Nullable;

/**
 * Decides when tables are worth building, for one thread. They pay off when purposes are many and
 * searches are wide, and are wasted on a few narrow searches of a large specification. So searches
 * earn credit by their work, and tables are built only from credit: neither way can cost much more
 * than the other.
 */
final class TableCredit {

  private static final int INSTALMENT = 20_000;

  private final Workspaces workspaces;
  private final Workspace workspace;
  private long credit;
  private long searches;
  private long pairsVisited;

  TableCredit(Workspaces workspaces, Workspace workspace) {
    this.workspaces = workspaces;
    this.workspace = workspace;
  }

  /** Null if there are no tables, or credit does not run to the routes that the purpose needs. */
  @Nullable Finding fromTables(WaypointAutomaton purpose) {
    RouteTables tables = workspace.tables();
    if (tables == null || searches == 0 || !tables.decides(purpose, workspaces.maxStates())) {
      return null;
    }
    Finding finding = tables.find(purpose, () -> spend(tables.routeCost()));
    if (finding != null) {
      credit += pairsVisited / searches;
      workspace.failed.remember(purpose, finding);
    }
    return finding;
  }

  /** Notes that a purpose needs a search, and first spends what is due on exploring. */
  void startSearch() {
    searches++;
    WholeGraphBuilder graphBuilder = workspace.graphBuilder;
    if (credit >= INSTALMENT && graphBuilder.whole() == null && workspaces.mayBeExploredWhole) {
      workspace.hostWideSearch();
      try {
        graphBuilder.advance(credit);
      } finally {
        credit = 0;
        if (graphBuilder.isHopeless()) {
          workspaces.mayBeExploredWhole = false;
        }
      }
    }
  }

  void earn(long pairs) {
    credit += pairs;
    pairsVisited += pairs;
  }

  private boolean spend(long cost) {
    boolean affordable = credit >= cost;
    credit -= affordable ? cost : 0;
    return affordable;
  }
}
