package dev.pleat.generator;

import dev.pleat.csp.Assertion;
import dev.pleat.csp.Operators;
import dev.pleat.csp.StateLimitReached;
import dev.pleat.csp.TransitionSystem;
import dev.pleat.csp.check.Checker;
import dev.pleat.csp.check.Verdict;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;

/**
 * The reference engine. A scenario is a shortest counterexample, less its last event {@code
 * accept}, to {@code SPEC ||| RUN({refuse}) [T= SPEC [| Sigma |] PURPOSE} (Nogueira's thesis,
 * chapter 5).
 */
final class RefinementSearch implements ScenarioSearch {
  private static final int ACCEPT = 0;
  private static final int REFUSE = 1;
  // The specification's events are numbered after the two marks.
  private static final int MARKS = 2;

  @Override
  public Finding explore(SpecGraph graph, Goal purpose, SearchBudget budget) {
    Verdict verdict =
        new Checker(
                (a, b) ->
                    a < MARKS || b < MARKS
                        ? Integer.compare(a, b)
                        : graph.compare(a - MARKS, b - MARKS),
                Integer.MAX_VALUE)
            .refines(
                Operators.interleave(new Spec(graph), Operators.run(REFUSE)),
                Assertion.Model.T,
                new Product(graph, purpose, budget));
    if (verdict instanceof Verdict.Undecided) {
      throw new SearchBudget.Exhausted();
    }
    if (!(verdict instanceof Verdict.Fail fails)) {
      return new Finding.Dead(budget.met());
    }
    List<Integer> trace = fails.trace();
    int[] edges = new int[trace.size() - 1];
    Node node = graph.node(graph.initial());
    for (int i = 0; i < edges.length; i++) {
      while (node.labels[edges[i]].id() + MARKS != trace.get(i)) {
        edges[i]++;
      }
      node = graph.node(node.targets[edges[i]]);
    }
    return new Finding.Scenario(edges);
  }

  /** {@code SPEC}, on the left of the refinement. */
  private record Spec(SpecGraph graph) implements TransitionSystem {
    @Override
    public int initial() {
      return graph.initial();
    }

    @Override
    public void transitions(int state, Sink sink) {
      Node node;
      try {
        node = graph.node(state);
      } catch (StateLimitReached | InvalidInputException | LimitException e) {
        // This side also goes where the purpose has refused. If the node matters, Product asks too.
        return;
      }
      for (int edge = 0; edge < node.targets.length; edge++) {
        sink.accept(node.labels[edge].id() + MARKS, node.targets[edge]);
      }
    }
  }

  /** {@code SPEC [| Sigma |] PURPOSE}. Sigma may be infinite, so the purpose only reacts. */
  private static final class Product implements TransitionSystem {
    private static final int STOPPED = 0;
    private static final int REFUSING = 1;

    private final SpecGraph graph;
    private final Goal purpose;
    private final SearchBudget budget;
    private final IntArrayList nodes = IntArrayList.of(0, 0);
    private final IntArrayList states = IntArrayList.of(0, 0);
    private final Long2IntOpenHashMap ids = new Long2IntOpenHashMap();

    Product(SpecGraph graph, Goal purpose, SearchBudget budget) {
      this.graph = graph;
      this.purpose = purpose;
      this.budget = budget;
    }

    @Override
    public int initial() {
      return pair(graph.initial(), 0);
    }

    @Override
    public void transitions(int pair, Sink sink) {
      if (pair == REFUSING) {
        sink.accept(REFUSE, STOPPED);
      } else if (pair != STOPPED) {
        expand(graph.node(nodes.getInt(pair)), states.getInt(pair), sink);
      }
    }

    private void expand(Node node, int state, Sink sink) {
      if (purpose.isMet(state)) {
        sink.accept(ACCEPT, STOPPED);
        return;
      }
      for (int edge = 0; edge < node.targets.length; edge++) {
        budget.see(node.targets[edge]);
        int next = purpose.next(state, node.labels[edge]);
        sink.accept(
            node.labels[edge].id() + MARKS,
            next == Leg.REFUSED ? REFUSING : pair(node.targets[edge], next));
      }
    }

    private int pair(int node, int state) {
      budget.discover(node, state);
      return ids.computeIfAbsent(
          (long) node << 24 | state,
          unused -> {
            nodes.add(node);
            states.add(state);
            return nodes.size() - 1;
          });
    }
  }
}
