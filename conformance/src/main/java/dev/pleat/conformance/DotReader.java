package dev.pleat.conformance;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import guru.nidi.graphviz.attribute.Label;
import guru.nidi.graphviz.model.Link;
import guru.nidi.graphviz.model.MutableGraph;
import guru.nidi.graphviz.model.MutableNode;
import guru.nidi.graphviz.parse.Parser;
import guru.nidi.graphviz.parse.ParserException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a machine from Graphviz DOT, in the dialects that automata learning tools write. */
public final class DotReader {
  private static final int MAX_DEPTH = 100;
  private static final String START = "__start";

  private final SourceText source;
  private final Map<String, Integer> states = new LinkedHashMap<>();
  private final Map<String, Integer> inputs = new LinkedHashMap<>();
  private final Map<String, Integer> outputs = new LinkedHashMap<>();
  private final Set<Machine.Transition> transitions = new LinkedHashSet<>();
  private final Set<String> starts = new LinkedHashSet<>();

  private DotReader(SourceText source) {
    this.source = source;
  }

  public static Machine read(Path file) {
    return read(SourceText.read(file));
  }

  public static Machine read(SourceText source) {
    return new DotReader(source).machine();
  }

  private Machine machine() {
    Place whole = Place.ofFile(source.name());
    MutableGraph graph = parse();
    if (!graph.isDirected()) {
      throw new InvalidInputException(
          whole, "this graph is not directed", "start it with 'digraph'");
    }
    visit(graph);
    if (transitions.isEmpty()) {
      throw new InvalidInputException(
          whole, "this graph has no transition", "write one as: s0 -> s1 [label=\"input/output\"]");
    }
    if (starts.size() > 1) {
      throw new InvalidInputException(
          whole,
          "this machine has several initial states: " + String.join(", ", starts),
          "keep one edge from __start0");
    }
    int initial =
        starts.isEmpty()
            ? transitions.iterator().next().source()
            : number(states, starts.iterator().next());
    return new Machine(
        whole,
        List.copyOf(states.keySet()),
        List.copyOf(inputs.keySet()),
        List.copyOf(outputs.keySet()),
        initial,
        List.copyOf(transitions));
  }

  private MutableGraph parse() {
    int depth = 0;
    for (int i = 0; i < source.text().length(); i++) {
      depth =
          Math.max(
              0,
              depth
                  + (source.text().charAt(i) == '{' ? 1 : source.text().charAt(i) == '}' ? -1 : 0));
      if (depth > MAX_DEPTH) {
        throw new LimitException(
            at(i, 1), "these braces are past the limit of " + MAX_DEPTH + " levels", "");
      }
    }
    try {
      return new Parser().notValidating().read(source.text());
    } catch (ParserException e) {
      List<String> lines = source.text().lines().toList();
      int line = Math.max(1, Math.min(e.getPosition().getLine(), lines.size()));
      throw new InvalidInputException(
          new Place(
              source.name(),
              line,
              Math.max(1, e.getPosition().getCol() - 1),
              1,
              lines.isEmpty() ? "" : lines.get(line - 1)),
          "this is not DOT: " + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void visit(MutableGraph graph) {
    if (!graph.links().isEmpty()) {
      throw new InvalidInputException(
          Place.ofFile(source.name()),
          "an edge starts at a subgraph",
          "write an edge for each of its states");
    }
    for (MutableNode node : graph.rootNodes()) {
      node.links().forEach(link -> add(node.name().value(), link));
    }
    graph.graphs().forEach(this::visit);
  }

  private void add(String from, Link link) {
    if (link.to() instanceof MutableGraph) {
      throw new InvalidInputException(
          find(from, ""),
          "an edge from " + from + " ends at a subgraph",
          "write an edge for each of its states");
    }
    String to = link.to().name().value();
    if (from.startsWith(START)) {
      starts.add(to);
      return;
    }
    Object label = link.attrs().get("label");
    List<DotLabels.Pair> pairs =
        label instanceof Label given
            ? DotLabels.read(given.value(), given.isHtml())
            : DotLabels.read(label == null ? "" : label.toString(), false);
    if (pairs.isEmpty()) {
      throw new InvalidInputException(
          find(from, to),
          "the edge from " + from + " to " + to + " has no input and output",
          "label it \"input/output\"; an edge from __start0 marks the initial state");
    }
    for (DotLabels.Pair pair : pairs) {
      int start = number(states, from);
      transitions.add(
          new Machine.Transition(
              start,
              number(inputs, pair.input()),
              number(outputs, pair.output()),
              number(states, to)));
    }
  }

  private static int number(Map<String, Integer> names, String name) {
    return names.computeIfAbsent(name, unused -> names.size());
  }

  /**
   * The parser keeps no places, so this is the first such edge that has no slash on its line, or
   * else the first.
   */
  private Place find(String from, String to) {
    Matcher edge =
        Pattern.compile(
                "(?<!\\w)"
                    + Pattern.quote(from)
                    + "\"?\\s*->\\s*\"?"
                    + Pattern.quote(to)
                    + "(?!\\w)")
            .matcher(source.text());
    List<Place> places = new ArrayList<>();
    while (edge.find() && places.size() < MAX_DEPTH) {
      places.add(at(edge.start(), edge.end() - edge.start()));
    }
    return places.stream()
        .filter(place -> !place.lineText().contains("/"))
        .findFirst()
        .or(() -> places.stream().findFirst())
        .orElse(Place.ofFile(source.name()));
  }

  private Place at(int index, int length) {
    int start = source.text().codePointCount(0, index);
    return source.place(start, start + length);
  }
}
