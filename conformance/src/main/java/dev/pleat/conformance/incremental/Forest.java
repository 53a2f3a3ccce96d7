package dev.pleat.conformance.incremental;

import static dev.pleat.conformance.incremental.TestTree.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Trees with an input on each edge, at three ints a node whatever the number of inputs. */
final class Forest {
  private final IntArrayList firstChildren = new IntArrayList();
  private final IntArrayList nextSiblings = new IntArrayList();
  private final IntArrayList inputs = new IntArrayList();

  /** A new node, with no parent as yet. */
  int add() {
    firstChildren.add(NONE);
    nextSiblings.add(NONE);
    inputs.add(NONE);
    return inputs.size() - 1;
  }

  void attach(int parent, int input, int child) {
    label(child, input);
    nextSiblings.set(child, firstChildren.set(parent, child));
  }

  /** For a root whose parent is kept elsewhere. */
  void label(int node, int input) {
    inputs.set(node, input);
  }

  int child(int node, int input) {
    int child = firstChild(node);
    while (child != NONE && input(child) != input) {
      child = nextSibling(child);
    }
    return child;
  }

  int firstChild(int node) {
    return firstChildren.getInt(node);
  }

  int nextSibling(int node) {
    return nextSiblings.getInt(node);
  }

  /** The input that leads to a node from its parent. */
  int input(int node) {
    return inputs.getInt(node);
  }
}
