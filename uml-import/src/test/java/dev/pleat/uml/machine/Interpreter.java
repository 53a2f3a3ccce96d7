package dev.pleat.uml.machine;

import dev.pleat.uml.diagram.Transition;
import dev.pleat.uml.diagram.Vertex.Kind;
import dev.pleat.uml.machine.Drawing.Line;
import dev.pleat.uml.machine.Drawing.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Runs a drawing directly. Wherever UML leaves a choice, it asks the chooser. */
final class Interpreter {
  final List<String> outputs = new ArrayList<>();
  private final Drawing drawing;
  private final IntUnaryOperator chooser;
  private final Map<String, Spot> active = new HashMap<>();
  private final Map<String, Spot> last = new HashMap<>();
  private final List<Spot> completed = new ArrayList<>();
  private int x;
  private int fuel = Drawing.FUEL;

  Interpreter(Drawing drawing, IntUnaryOperator chooser) {
    this.drawing = drawing;
    this.chooser = chooser;
  }

  Interpreter copy(IntUnaryOperator other) {
    Interpreter copy = new Interpreter(drawing, other);
    copy.active.putAll(active);
    copy.last.putAll(last);
    copy.x = x;
    copy.fuel = fuel;
    return copy;
  }

  /** The empty event starts the machine. False if no transition takes the event. */
  boolean run(String event) {
    if (event.isEmpty()) {
      enter("", List.of(), List.of());
    } else if (!dispatch(event)) {
      return false;
    }
    while (!completed.isEmpty()) {
      Spot state = completed.remove(0);
      List<List<Line>> routes = routes(state, "");
      if (isComplete(state) && !routes.isEmpty()) {
        take(choose(routes));
      }
    }
    return true;
  }

  private boolean dispatch(String event) {
    List<List<Line>> enabled = new ArrayList<>();
    drawing.spots.stream()
        .filter(active::containsValue)
        .forEach(s -> enabled.addAll(routes(s, event)));
    List<Spot> sources = enabled.stream().map(route -> route.get(0).from()).toList();
    enabled.removeIf(route -> sources.stream().anyMatch(s -> isInside(s, route.get(0).from())));
    List<List<Line>> chosen = new ArrayList<>();
    while (!enabled.isEmpty()) {
      List<Line> one = choose(enabled);
      chosen.add(one);
      enabled.removeIf(other -> disturbs(one, other) || disturbs(other, one));
    }
    chosen.sort(Comparator.comparingInt(route -> drawing.spots.indexOf(route.get(0).from())));
    for (List<Line> route : chosen) {
      if (active.containsValue(route.get(0).from())) {
        take(route);
      }
    }
    return !chosen.isEmpty();
  }

  private boolean disturbs(List<Line> route, List<Line> other) {
    Spot source = other.get(0).from();
    return route.get(0).from().equals(source)
        || route.stream()
            .filter(line -> line.kind() != Transition.Kind.INTERNAL)
            .anyMatch(line -> source.region().startsWith(scope(line)));
  }

  private List<List<Line>> routes(Spot from, String event) {
    List<List<Line>> routes = new ArrayList<>();
    for (Line line : leaving(from)) {
      if (!line.event().equals(event) || !holds(line)) {
        continue;
      }
      if (line.to().kind() == Kind.JUNCTION) {
        routes(line.to(), "").forEach(rest -> routes.add(List.of(line, rest.get(0))));
      } else if (line.to().kind() != Kind.JOIN) {
        routes.add(List.of(line));
      } else if (reaching(line.to()).stream().allMatch(each -> isComplete(each.from()))) {
        routes.addAll(routes(line.to(), ""));
      }
    }
    return routes;
  }

  private boolean holds(Line line) {
    if (line.guard() == Drawing.ELSE) {
      return leaving(line.from()).stream().noneMatch(each -> !each.equals(line) && holds(each));
    }
    return x != line.guard() && (fuel > 0 || !line.burns());
  }

  private void take(List<Line> route) {
    Line line = route.get(0);
    if (line.kind() == Transition.Kind.INTERNAL) {
      perform(line);
      return;
    }
    exit(scope(line));
    if (line.from().kind() == Kind.JOIN) {
      reaching(line.from()).forEach(this::perform);
    }
    perform(line);
    List<Spot> targets = List.of(line.to());
    if (line.to().kind() == Kind.FORK) {
      leaving(line.to()).forEach(this::perform);
      targets = leaving(line.to()).stream().map(Line::to).toList();
    }
    enter(scope(line), targets, route.subList(1, route.size()));
  }

  private static String scope(Line line) {
    if (line.kind() == Transition.Kind.LOCAL) {
      return line.from().inner(0);
    }
    String region = line.from().region();
    while (!line.to().region().startsWith(region)) {
      region = region.replaceFirst("[^/]+/\\d/$", "");
    }
    return region;
  }

  private void perform(Line line) {
    outputs.add("t" + line.id());
    x = line.advances() ? (x + 1) % 3 : x;
    fuel -= line.burns() ? 1 : 0;
  }

  private void exit(String region) {
    Spot state = active.remove(region);
    if (state != null) {
      regions(state).forEach(this::exit);
      completed.remove(state);
      last.remove(region);
      if (state.kind() == Kind.STATE) {
        outputs.add("out_" + state.name());
        last.put(region, state);
      }
    }
  }

  private void enter(String region, List<Spot> targets, List<Line> rest) {
    Spot spot =
        drawing.in(region).stream()
            .filter(s -> targets.stream().anyMatch(t -> t.equals(s) || isInside(t, s)))
            .findFirst()
            .orElse(drawing.in(region).get(0));
    switch (spot.kind()) {
      case INITIAL, CHOICE -> take(choose(routes(spot, "")));
      case JUNCTION -> take(rest);
      case SHALLOW_HISTORY -> enter(region, Stream.ofNullable(last.get(region)).toList(), rest);
      case DEEP_HISTORY -> enter(region, remembered(region), rest);
      default -> {
        active.put(region, spot);
        if (spot.kind() == Kind.STATE) {
          outputs.add("in_" + spot.name());
        }
        for (String inner : regions(spot)) {
          if (active.containsValue(spot) && !active.containsKey(inner)) {
            enter(inner, targets, rest);
          }
        }
        drawing.spots.stream()
            .filter(
                s -> s.equals(spot) || (spot.kind() == Kind.FINAL && regions(s).contains(region)))
            .filter(s -> isComplete(s) && !completed.contains(s))
            .forEach(completed::add);
      }
    }
  }

  private List<Spot> remembered(String region) {
    List<Spot> states = new ArrayList<>();
    Spot state = last.get(region);
    if (state != null) {
      states.add(state);
      regions(state).forEach(inner -> states.addAll(remembered(inner)));
    }
    return states;
  }

  private boolean isComplete(Spot state) {
    return active.containsValue(state)
        && regions(state).stream()
            .map(active::get)
            .allMatch(s -> s != null && s.kind() == Kind.FINAL);
  }

  private static List<String> regions(Spot state) {
    return Stream.of(0, 1).limit(state.regions()).map(state::inner).toList();
  }

  private static boolean isInside(Spot inner, Spot outer) {
    return inner.region().startsWith(outer.region() + outer.name() + "/");
  }

  private List<Line> leaving(Spot spot) {
    return drawing.lines.stream().filter(line -> line.from().equals(spot)).toList();
  }

  private List<Line> reaching(Spot spot) {
    return drawing.lines.stream().filter(line -> line.to().equals(spot)).toList();
  }

  private <T> T choose(List<T> options) {
    return options.get(chooser.applyAsInt(options.size()));
  }
}
