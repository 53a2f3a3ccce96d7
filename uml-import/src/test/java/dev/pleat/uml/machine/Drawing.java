package dev.pleat.uml.machine;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Attribute;
import dev.pleat.model.Model;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.uml.diagram.StateMachine;
import dev.pleat.uml.diagram.StateMachine.Text;
import dev.pleat.uml.diagram.Transition;
import dev.pleat.uml.diagram.Trigger;
import dev.pleat.uml.diagram.Vertex;
import dev.pleat.uml.diagram.Vertex.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * A random machine. State s gives in_s and out_s, and transition n gives tn. Guards test x, which
 * some effects advance. Completion transitions use up fuel, so that each run ends.
 */
final class Drawing {
  static final List<String> EVENTS = List.of("a", "b", "c");
  static final int FUEL = 3;
  static final int ELSE = -2;
  static final int NO_GUARD = -1;
  static final Place PLACE = Place.ofFile("random");

  /** A region is a path of states and their regions, such as {@code s1/0/s4/1/}. */
  record Spot(String name, Kind kind, String region, int regions) {
    String inner(int index) {
      return region + name + "/" + index + "/";
    }
  }

  record Line(
      int id, Spot from, Spot to, Transition.Kind kind, String event, int guard, boolean advances) {
    boolean burns() {
      return event.isEmpty()
          && (from.kind == Kind.STATE || from.kind == Kind.JOIN)
          && to.kind != Kind.JOIN;
    }
  }

  final List<Spot> spots = new ArrayList<>();
  final List<Line> lines = new ArrayList<>();
  private final Random random;

  Drawing(Random random) {
    this.random = random;
    fill("", 0);
    List<Spot> states = of(Kind.STATE);
    List<Spot> rests = of(Kind.STATE, Kind.FINAL, Kind.SHALLOW_HISTORY, Kind.DEEP_HISTORY);
    for (Spot branch : of(Kind.CHOICE, Kind.JUNCTION)) {
      connect(branch, pick(rests), "", random.nextInt(3));
      boolean total = branch.kind == Kind.CHOICE || random.nextBoolean();
      connect(branch, pick(rests), "", total ? ELSE : random.nextInt(3));
    }
    of(Kind.JOIN).forEach(join -> connect(join, pick(rests), "", NO_GUARD));
    List<Spot> targets = new ArrayList<>(rests);
    targets.addAll(of(Kind.CHOICE, Kind.JUNCTION, Kind.FORK));
    for (int i = 0; i < 2 * states.size(); i++) {
      Spot from = pick(states);
      String event = random.nextInt(6) == 0 ? "" : pick(EVENTS);
      int guard = random.nextBoolean() ? NO_GUARD : random.nextInt(3);
      Transition.Kind kind =
          random.nextInt(8) == 0 ? Transition.Kind.INTERNAL : Transition.Kind.EXTERNAL;
      Spot to = kind == Transition.Kind.INTERNAL ? from : pick(targets);
      if (to.kind == Kind.STATE && to.region.startsWith(from.inner(0)) && random.nextBoolean()) {
        kind = Transition.Kind.LOCAL;
      }
      lines.add(new Line(lines.size(), from, to, kind, event, guard, random.nextBoolean()));
    }
  }

  private void fill(String region, int depth) {
    Spot initial = add(Kind.INITIAL, region, 0);
    for (int i = 0; i < 2; i++) {
      Spot state =
          add(
              Kind.STATE,
              region,
              depth < 2 && random.nextInt(2 + depth) == 0 ? 1 + random.nextInt(2) : 0);
      for (int r = 0; r < state.regions; r++) {
        fill(state.inner(r), depth + 1);
      }
      if (i == 0) {
        connect(initial, state, "", NO_GUARD);
      }
      if (state.regions == 2 && random.nextBoolean()) {
        Spot fork = add(Kind.FORK, region, 0);
        Spot join = add(Kind.JOIN, region, 0);
        for (int r = 0; r < 2; r++) {
          List<Spot> inside =
              in(state.inner(r)).stream().filter(s -> s.kind == Kind.STATE).toList();
          connect(fork, pick(inside), "", NO_GUARD);
          connect(pick(inside), join, "", NO_GUARD);
        }
      }
    }
    for (Kind kind :
        List.of(Kind.FINAL, Kind.SHALLOW_HISTORY, Kind.DEEP_HISTORY, Kind.CHOICE, Kind.JUNCTION)) {
      if (depth > 0 && random.nextInt(4) == 0) {
        add(kind, region, 0);
      }
    }
  }

  private Spot add(Kind kind, String region, int regions) {
    spots.add(new Spot("s" + spots.size(), kind, region, regions));
    return spots.get(spots.size() - 1);
  }

  private void connect(Spot from, Spot to, String event, int guard) {
    lines.add(
        new Line(
            lines.size(),
            from,
            to,
            Transition.Kind.EXTERNAL,
            event,
            guard,
            random.nextInt(4) == 0));
  }

  private <T> T pick(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }

  private List<Spot> of(Kind... kinds) {
    return spots.stream().filter(spot -> List.of(kinds).contains(spot.kind)).toList();
  }

  List<Spot> in(String region) {
    return spots.stream().filter(spot -> spot.region.equals(region)).toList();
  }

  Translation translation() {
    StateMachine machine =
        new StateMachine(
            "random",
            PLACE,
            Optional.empty(),
            List.of(counter("x", 0), counter("fuel", FUEL)),
            List.of(region("")),
            List.of(),
            lines.stream().map(Drawing::transition).toList());
    return translate(List.of(machine));
  }

  static Translation translate(List<StateMachine> all) {
    Setting setting =
        new Setting(PLACE, Model.EMPTY, Optional.empty(), new Setting.NotSent(), false);
    return Translation.of(all.get(0), all, setting);
  }

  private static Attribute counter(String name, int start) {
    return new Attribute(name, Type.Primitive.INTEGER, Optional.of(Value.Int.of(start)));
  }

  private StateMachine.Region region(String path) {
    List<Vertex> vertices = new ArrayList<>();
    for (Spot spot : in(path)) {
      List<StateMachine.Region> regions = new ArrayList<>();
      for (int r = 0; r < spot.regions; r++) {
        regions.add(region(spot.inner(r)));
      }
      vertices.add(
          spot.kind == Kind.STATE
              ? state(spot.name, regions, List.of(), Optional.empty())
              : Vertex.plain(spot.name, spot.name, PLACE, spot.kind));
    }
    return new StateMachine.Region("", vertices);
  }

  static Vertex state(
      String name, List<StateMachine.Region> regions, List<Vertex> points, Optional<String> sub) {
    return new Vertex(
        name,
        name,
        PLACE,
        Kind.STATE,
        regions,
        points,
        sub,
        text("in_" + name),
        Optional.empty(),
        text("out_" + name),
        List.of());
  }

  private static Transition transition(Line line) {
    List<String> conditions = new ArrayList<>();
    if (line.guard != NO_GUARD) {
      conditions.add(line.guard == ELSE ? "else" : "x != " + line.guard);
    }
    String effect = "t" + line.id + (line.advances ? "; x = (x + 1) % 3" : "");
    if (line.burns()) {
      conditions.add("fuel > 0");
      effect += "; fuel--";
    }
    return arrow(
        line.from.name,
        line.to.name,
        line.kind,
        line.event,
        String.join(" && ", conditions),
        effect);
  }

  static Transition arrow(
      String from, String to, Transition.Kind kind, String event, String guard, String effect) {
    List<Trigger> triggers =
        event.isEmpty()
            ? List.of()
            : List.of(new Trigger(PLACE, Trigger.Kind.SIGNAL, event, List.of()));
    return new Transition(PLACE, from, to, kind, triggers, text(guard), text(effect));
  }

  private static Optional<Text> text(String text) {
    return text.isEmpty() ? Optional.empty() : Optional.of(new Text(text, PLACE));
  }
}
