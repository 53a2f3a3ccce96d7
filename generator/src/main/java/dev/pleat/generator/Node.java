package dev.pleat.generator;

import dev.pleat.suite.Allowed;
import java.util.ArrayList;
import java.util.List;

/**
 * All the states that the specification may be in after some trace. Its edges are in the order in
 * which their events are declared, and at most one has each event.
 */
final class Node {
  final Label[] labels;
  final int[] targets;
  final boolean mayBeSilent;

  Node(Label[] labels, int[] targets, boolean mayBeSilent) {
    this.labels = labels;
    this.targets = targets;
    this.mayBeSilent = mayBeSilent;
  }

  /** The edge with this event; negative if there is none. */
  int edgeOf(String event) {
    int edge = labels.length - 1;
    while (edge >= 0 && !labels[edge].text().equals(event)) {
      edge--;
    }
    return edge;
  }

  /** What a tester that waits for nothing in particular may see here. */
  Allowed allowed() {
    return new Allowed(outputsBesides(-1), mayBeSilent);
  }

  /** What a tester may see here instead of taking this edge. */
  Allowed allowedBesides(int edge) {
    return new Allowed(outputsBesides(edge), mayBeSilent && !labels[edge].isInput());
  }

  private List<String> outputsBesides(int edge) {
    List<String> outputs = new ArrayList<>();
    for (int other = 0; other < labels.length; other++) {
      if (other != edge && !labels[other].isInput()) {
        outputs.add(labels[other].text());
      }
    }
    return outputs;
  }
}
