package dev.pleat.sampling.twise;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The valid rows, as the paths of a deterministic graph with one layer of nodes for each column and
 * a last layer of ends. Nodes count from the root, 0, layer by layer, and each is on some path. A
 * node's edges are in the order of their values.
 */
final class Diagram {
  /** The value of a row whose purpose does not have the column's position. */
  static final int ABSENT = -1;

  static final int ROOT = 0;

  private final int[] sizes;
  private final int[] firstNode;
  private final int[] firstEdge;
  private final int[] values;
  private final int[] targets;
  private final boolean product;

  Diagram(int[] sizes, int[] firstNode, int[] firstEdge, int[] values, int[] targets) {
    this.sizes = sizes;
    this.firstNode = firstNode;
    this.firstEdge = firstEdge;
    this.values = values;
    this.targets = targets;
    product =
        firstNode[sizes.length] == sizes.length
            && IntStream.of(values).noneMatch(value -> value == ABSENT);
  }

  int columns() {
    return sizes.length;
  }

  /** For each column, how many values it has besides {@link #ABSENT}. */
  int[] sizes() {
    return sizes.clone();
  }

  /** Whether the valid rows are just those with any value in each column. */
  boolean isProduct() {
    return product;
  }

  int nodes() {
    return firstNode[sizes.length + 1];
  }

  int edges() {
    return values.length;
  }

  /** A layer's nodes end where those of the next begin. */
  int firstNode(int layer) {
    return firstNode[layer];
  }

  /** A node's edges end where those of the next begin. */
  int firstEdge(int node) {
    return firstEdge[node];
  }

  int value(int edge) {
    return values[edge];
  }

  int target(int edge) {
    return targets[edge];
  }

  /** Where a value leads from a node; negative if nowhere. */
  int next(int node, int value) {
    int edge = Arrays.binarySearch(values, firstEdge[node], firstEdge[node + 1], value);
    return edge < 0 ? -1 : targets[edge];
  }
}
