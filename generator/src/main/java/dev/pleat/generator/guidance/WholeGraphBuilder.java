package dev.pleat.generator.guidance;

import dev.pleat.behaviour.Behaviour;
import dev.pleat.behaviour.Node;
import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import org.jspecify.annotations.Nullable;

/** Explores a specification to its end, in instalments, if it has one within the limit. */
public final class WholeGraphBuilder {
  /** What it costs to explore a node, and to unfold a new one, in pairs that a search visits. */
  private static final int EXPLORING = 4;

  private static final int UNFOLDING = 28;

  private final Behaviour behaviour;
  private final int maxStates;
  private int explored;
  private volatile boolean hopeless;
  private volatile @Nullable WholeGraph whole;

  public WholeGraphBuilder(Behaviour behaviour, int maxStates) {
    this.behaviour = behaviour;
    this.maxStates = maxStates;
  }

  public @Nullable WholeGraph whole() {
    return whole;
  }

  public boolean isHopeless() {
    return hopeless;
  }

  /** Explores for about as long as a search takes to visit so many pairs. */
  public synchronized void advance(long pairs) {
    if (whole != null || hopeless) {
      return;
    }
    try {
      long left = pairs;
      while (left > 0
          && explored < Math.max(1, behaviour.size())
          && behaviour.size() <= maxStates) {
        int known = behaviour.size();
        Node node = behaviour.node(explored++);
        for (int edge = 0; edge < node.edges(); edge++) {
          node.target(edge);
        }
        left -= EXPLORING + (long) UNFOLDING * (behaviour.size() - known);
      }
    } catch (UnfoldingStopped stopped) {
      hopeless = true;
      stopped.rethrowIfHeapIsFull();
    } catch (InvalidInputException | LimitException e) {
      // No purpose may need that node, and one that does will meet the same in its own search.
      hopeless = true;
    }
    if (behaviour.size() > maxStates) {
      hopeless = true;
    } else if (!hopeless && explored == behaviour.size()) {
      whole = new WholeGraph(behaviour);
    }
  }
}
