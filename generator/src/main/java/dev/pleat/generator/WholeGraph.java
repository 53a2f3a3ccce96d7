package dev.pleat.generator;

import java.util.Arrays;

/** A specification's graph that has been explored to the end, with its edges reversed. */
final class WholeGraph {
  final Node[] nodes;

  /** The edges into node n are those from {@code firstInto[n]} up to {@code firstInto[n + 1]}. */
  final int[] firstInto;

  final int[] sources;
  final Label[] labels;

  WholeGraph(SpecGraph graph) {
    nodes = new Node[graph.size()];
    firstInto = new int[nodes.length + 1];
    for (int id = 0; id < nodes.length; id++) {
      nodes[id] = graph.node(id);
      for (int target : nodes[id].targets) {
        firstInto[target]++;
      }
    }
    Arrays.parallelPrefix(firstInto, Integer::sum);
    sources = new int[firstInto[nodes.length]];
    labels = new Label[sources.length];
    for (int id = 0; id < nodes.length; id++) {
      for (int edge = 0; edge < nodes[id].targets.length; edge++) {
        int slot = --firstInto[nodes[id].targets[edge]];
        sources[slot] = id;
        labels[slot] = nodes[id].labels[edge];
      }
    }
  }
}
