package dev.pleat.uml.chart;

import dev.pleat.diagnostic.Place;
import dev.pleat.uml.diagram.StateMachine.Text;
import dev.pleat.uml.notation.Prose;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The guards and behaviours of some machines, by where they stand. */
public final class Inscriptions {
  private static final int MOST_SHOWN = 60;

  /**
   * A guard or a behaviour.
   *
   * @param words such as {@code the guard [n < 5]}
   * @param arrows the numbers of the transitions that it is part of; none for a state's behaviour
   */
  public record Inscription(String words, Place place, List<Integer> arrows) {}

  private final NavigableMap<Place, Inscription> byPlace =
      new TreeMap<>(
          Comparator.comparing(Place::file)
              .thenComparingInt(Place::line)
              .thenComparingInt(Place::column));
  private final Place elsewhere;

  public Inscriptions(List<Chart> charts) {
    elsewhere = charts.get(0).root.vertex.place();
    for (Chart chart : charts) {
      for (Edge edge : chart.edges) {
        if (edge.guard().isPresent()) {
          note(edge.guard(), "the guard [", "]", guardedBy(edge, chart));
        }
        note(edge.drawn().effect(), "the effect '", "'", List.of(edge.number()));
      }
      for (Node node : chart.nodes) {
        note(node.vertex.entry(), "the entry behaviour '", "'", List.of());
        note(node.vertex.exit(), "the exit behaviour '", "'", List.of());
      }
    }
  }

  /** A guard also decides when an {@code else} beside it is taken. */
  private static List<Integer> guardedBy(Edge edge, Chart chart) {
    return chart.edges.stream()
        .filter(
            other ->
                other.number() == edge.number()
                    || (other.source().equals(edge.source())
                        && chart.isElse(other)
                        && shareATrigger(edge, other)))
        .map(Edge::number)
        .toList();
  }

  private static boolean shareATrigger(Edge one, Edge other) {
    return (one.triggers().isEmpty() && other.triggers().isEmpty())
        || one.triggers().stream()
            .anyMatch(a -> other.triggers().stream().anyMatch(b -> a.name().equals(b.name())));
  }

  private void note(Optional<Text> written, String before, String after, List<Integer> arrows) {
    written.ifPresent(
        text -> {
          String line = Prose.oneLine(text.text());
          boolean isShort = line.codePointCount(0, line.length()) <= MOST_SHOWN;
          String shown =
              isShort ? line : line.substring(0, line.offsetByCodePoints(0, MOST_SHOWN)) + "…";
          // Several arrows may be made from one that was drawn.
          byPlace.merge(
              text.place(),
              new Inscription(before + shown + after, text.place(), arrows),
              (old, added) ->
                  new Inscription(
                      added.words,
                      added.place,
                      Stream.concat(old.arrows.stream(), arrows.stream()).distinct().toList()));
        });
  }

  /** The one that holds a place. */
  public Optional<Inscription> at(Place place) {
    return Optional.ofNullable(byPlace.floorEntry(place))
        .filter(
            found ->
                !place.equals(elsewhere)
                    && found.getKey().line() == place.line()
                    && found.getKey().file().equals(place.file()))
        .map(Map.Entry::getValue);
  }
}
