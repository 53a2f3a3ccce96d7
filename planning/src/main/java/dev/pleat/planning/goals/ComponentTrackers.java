package dev.pleat.planning.goals;

import dev.pleat.behaviour.Label;
import dev.pleat.behaviour.Node;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Follows a test of the whole by giving each event to the component that offers it. */
public final class ComponentTrackers implements Tracker {
  /** Where one component stands. */
  public record Position(ExchangeGraph graph, int node, Tracker tracker) {}

  /** For the rest of a test that has had an event of unknown owner. */
  private static final Tracker BLIND = Tracker.all(List.of());

  private final List<Position> positions;
  private final int lastMoved;

  public ComponentTrackers(List<Position> starts) {
    this(starts, -1);
  }

  private ComponentTrackers(List<Position> positions, int lastMoved) {
    this.positions = positions;
    this.lastMoved = lastMoved;
  }

  /** An input belongs to one component. Outputs at the start may come from several. */
  @Override
  public Tracker after(Move move, BitSet done, IntConsumer covered) {
    int[] nodes = positions.stream().mapToInt(Position::node).toArray();
    Map<Integer, IntArrayList> edgesByComponent = new LinkedHashMap<>();
    int owner = -1;
    for (Label label : move.exchange().labels()) {
      owner = owner >= 0 && edge(nodes, owner, label) >= 0 ? owner : soleOwner(nodes, label);
      if (owner < 0) {
        return BLIND;
      }
      int edge = edge(nodes, owner, label);
      edgesByComponent.computeIfAbsent(owner, unused -> new IntArrayList()).add(edge);
      nodes[owner] = node(nodes, owner).target(edge);
    }
    List<Position> next = new ArrayList<>(positions);
    edgesByComponent.forEach(
        (component, edges) -> {
          Position from = positions.get(component);
          Tracker tracker = component == lastMoved ? from.tracker() : from.tracker().interrupted();
          for (Move own : from.graph().path(from.node(), edges.toIntArray())) {
            tracker = tracker.after(own, done, covered);
          }
          next.set(component, new Position(from.graph(), nodes[component], tracker));
        });
    return new ComponentTrackers(next, edgesByComponent.size() == 1 ? owner : -1);
  }

  /** The one component that offers the event, or the first if it is an output; else -1. */
  private int soleOwner(int[] nodes, Label label) {
    int[] offering =
        IntStream.range(0, nodes.length).filter(each -> edge(nodes, each, label) >= 0).toArray();
    return offering.length == 0 || (offering.length > 1 && label.isInput()) ? -1 : offering[0];
  }

  private int edge(int[] nodes, int component, Label label) {
    return node(nodes, component).edgeOf(label.bare());
  }

  private Node node(int[] nodes, int component) {
    return positions.get(component).graph().behaviour().node(nodes[component]);
  }

  @Override
  public Tracker strict() {
    return withEach(Tracker::strict);
  }

  @Override
  public Tracker frugal() {
    return withEach(Tracker::frugal);
  }

  private Tracker withEach(UnaryOperator<Tracker> change) {
    return new ComponentTrackers(
        positions.stream()
            .map(each -> new Position(each.graph(), each.node(), change.apply(each.tracker())))
            .toList(),
        lastMoved);
  }

  @Override
  public double promise() {
    return lastMoved < 0 ? 0 : positions.get(lastMoved).tracker().promise();
  }
}
