package dev.pleat.sampling.twise;

import static dev.pleat.sampling.twise.Diagram.ABSENT;

import dev.pleat.sampling.twise.Combinations.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A first cover, a row at a time. Each row starts from an open goal, and then takes in each column
 * the value that closes most goals or, among equals, that is in most open ones.
 */
final class Greedy {
  private final Diagram diagram;
  private final Combinations combinations;
  private final BitSet open;
  private final SplittableRandom random;
  private final Limits limits;
  private final Paths paths;
  private final int[] found;
  private final int[][] demand;

  Greedy(
      Diagram diagram,
      Combinations combinations,
      BitSet goals,
      SplittableRandom random,
      Limits limits) {
    this.diagram = diagram;
    this.combinations = combinations;
    this.random = random;
    this.limits = limits;
    open = (BitSet) goals.clone();
    paths = new Paths(diagram);
    found = combinations.buffer();
    demand = Arrays.stream(diagram.sizes()).mapToObj(int[]::new).toArray(int[][]::new);
    open.stream().forEach(goal -> addDemand(goal, 1));
  }

  List<int[]> rows() {
    List<int[]> rows = new ArrayList<>();
    while (!open.isEmpty()) {
      int[] row = rowWith(combinations.cells(open.nextSetBit(random.nextInt(open.length()))));
      combinations.forEachIn(row, this::close);
      rows.add(row);
      limits.checkRows(rows.size(), row.length);
    }
    return rows;
  }

  private int[] rowWith(Cells goal) {
    int[] row = new int[diagram.columns()];
    Arrays.fill(row, ABSENT);
    paths.aim(goal, row, new long[row.length]);
    limits.spend(diagram.edges());
    for (int rank = 0; rank < goal.columns().length; rank++) {
      row[goal.columns()[rank]] = goal.values()[rank];
    }
    int node = Diagram.ROOT;
    for (int column = 0; column < row.length; column++) {
      int chosen = bestEdge(row, column, node);
      row[column] = diagram.value(chosen);
      node = diagram.target(chosen);
    }
    return row;
  }

  private int bestEdge(int[] row, int column, int node) {
    int chosen = -1;
    long best = Long.MIN_VALUE;
    int ties = 0;
    for (int edge = diagram.firstEdge(node); edge < diagram.firstEdge(node + 1); edge++) {
      if (paths.leadsOn(column, edge)) {
        row[column] = diagram.value(edge);
        long worth = row[column] == ABSENT ? -1 : worth(row, column);
        if (worth > best) {
          best = worth;
          ties = 0;
        }
        if (worth == best && random.nextInt(++ties) == 0) {
          chosen = edge;
        }
      }
    }
    return chosen;
  }

  private long worth(int[] row, int column) {
    int count = combinations.through(row, column, found);
    limits.spend((long) count + row.length);
    long closed = 0;
    for (int i = 0; i < count; i++) {
      closed += open.get(found[i]) ? 1 : 0;
    }
    return (closed << Integer.SIZE) + demand[column][row[column]];
  }

  private void close(int goal) {
    if (open.get(goal)) {
      open.clear(goal);
      addDemand(goal, -1);
    }
  }

  private void addDemand(int goal, int amount) {
    Cells cells = combinations.cells(goal);
    for (int rank = 0; rank < cells.columns().length; rank++) {
      demand[cells.columns()[rank]][cells.values()[rank]] += amount;
    }
  }
}
