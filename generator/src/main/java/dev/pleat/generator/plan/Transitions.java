package dev.pleat.generator.plan;

import dev.pleat.csp.Firings;
import dev.pleat.csp.Site;
import dev.pleat.generator.Behaviour;
import dev.pleat.generator.Diagram;
import dev.pleat.generator.Generator;
import dev.pleat.generator.Move;
import dev.pleat.generator.Specification;
import dev.pleat.model.Waypoint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The arrows that each move may take: those of the diagram, or else the prefixes of the script. */
final class Transitions {
  private static final int[] NONE = {};

  private final Region region;
  private final List<Diagram.Arrow> arrows;
  private final IdentityHashMap<Move, int[]> taken = new IdentityHashMap<>();

  private Transitions(Region region, List<Diagram.Arrow> arrows) {
    this.region = region;
    this.arrows = arrows;
  }

  static Transitions of(Behaviour behaviour, Region region) {
    Specification specification = behaviour.specification();
    Firings firings =
        Firings.of(
            specification.script(),
            specification.values(),
            specification.process(),
            Generator.DEFAULT_MAX_STATES);
    List<Site> sites = firings.sites();
    Diagram diagram = specification.diagram().orElse(null);
    Transitions transitions =
        new Transitions(
            region,
            diagram != null
                ? diagram.arrows()
                : sites.stream()
                    .map(
                        site ->
                            new Diagram.Arrow(site.place(), site.from(), site.to(), site.text()))
                    .toList());
    int[] arrowOf =
        IntStream.range(0, sites.size())
            .map(site -> diagram == null ? site : arrowOf(sites.get(site), diagram))
            .toArray();
    Map<Integer, Integer> nodes = new HashMap<>(Map.of(Region.START, 0));
    for (Move move : region.moves()) {
      int node = nodes.getOrDefault(move.source(), 0);
      BitSet fired = new BitSet();
      // What happens before the first event happens in every test.
      IntStream.of(move.source() == Region.START ? firings.initially() : NONE).forEach(fired::set);
      for (Waypoint.OfEvent event : move.exchange().parts()) {
        Firings.Step step = firings.after(node, event.channel(), event.fields());
        node = step.node();
        IntStream.of(step.sites()).forEach(fired::set);
      }
      nodes.putIfAbsent(move.target(), node);
      transitions.taken.put(
          move,
          fired.stream()
              .map(site -> arrowOf[site])
              .filter(arrow -> arrow >= 0)
              .distinct()
              .toArray());
    }
    return transitions;
  }

  private static int arrowOf(Site site, Diagram diagram) {
    Matcher number =
        Pattern.compile(Pattern.quote(diagram.fired()) + "\\.(\\d+)").matcher(site.text());
    return number.matches() ? Integer.parseInt(number.group(1)) : -1;
  }

  /** Adds a goal for each arrow. */
  Tracker goals(Goals goals, Goals.Kind kind) {
    Map<Integer, Move> first = new HashMap<>();
    region
        .moves()
        .forEach(
            move -> IntStream.of(takenBy(move)).forEach(arrow -> first.putIfAbsent(arrow, move)));
    int[] ids = new int[arrows.size()];
    for (int i = 0; i < ids.length; i++) {
      Diagram.Arrow arrow = arrows.get(i);
      String text =
          arrow.source()
              + " --> "
              + arrow.target()
              + (arrow.label().isEmpty() ? "" : " : " + arrow.label())
              + " ("
              + arrow.place().brief()
              + ")";
      Move move = first.get(i);
      ids[i] =
          move != null
              ? goals.add(kind, text, List.of(move))
              : goals.addUnreached(
                  kind,
                  text,
                  region.isWhole()
                      ? "it fires in no state that a tester can reach"
                      : "it does not fire in the part that was explored",
                  region.isWhole());
    }
    return new Tracker() {
      @Override
      public Tracker after(Move move, BitSet done, IntConsumer covered) {
        IntStream.of(takenBy(move)).forEach(arrow -> covered.accept(ids[arrow]));
        return this;
      }
    };
  }

  private int[] takenBy(Move move) {
    return taken.getOrDefault(move, NONE);
  }

  private BitSet takenBy(List<Move> moves) {
    BitSet all = new BitSet();
    moves.forEach(move -> IntStream.of(takenBy(move)).forEach(all::set));
    return all;
  }

  Drawing draw(List<List<Move>> paths) {
    BitSet reachable = takenBy(region.moves());
    BitSet covered = takenBy(paths.stream().flatMap(List::stream).toList());
    List<Drawing.Arrow> drawn = new ArrayList<>();
    for (int i = 0; i < arrows.size(); i++) {
      Diagram.Arrow arrow = arrows.get(i);
      drawn.add(
          new Drawing.Arrow(
              arrow.place(),
              arrow.source(),
              arrow.target(),
              arrow.label(),
              reachable.get(i),
              covered.get(i)));
    }
    return new Drawing(drawn);
  }
}
