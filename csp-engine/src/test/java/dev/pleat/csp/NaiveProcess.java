package dev.pleat.csp;

import dev.pleat.csp.Observations.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A random process: its text, and the textbook's firing rules with no law applied. */
record NaiveProcess(String form, List<NaiveProcess> parts) {
  static final String SCRIPT = "channel a, b, c\nLOOP = a -> b -> LOOP\n";
  static final String PRIORITISE = "prioritise(%s, <{a}, {b}, {c}>)";

  private static final List<String> ATOMS = List.of("STOP", "SKIP", "SKIP", "LOOP", "DIV");
  private static final List<String> PREFIXES = List.of("a -> %s", "b -> %s", "c -> %s");
  private static final List<String> OPERATORS =
      List.of(
          "%s [] %s",
          "%s |~| %s",
          "%s ; %s",
          "%s [> %s",
          "%s /\\ %s",
          "%s [| {a} |> %s",
          "%s [+ {a} +] %s",
          "%s /+ {a} +\\ %s",
          "%s [| {a} |] %s",
          "%s [{a, b} || {b, c}] %s",
          "%s [a <-> b] %s",
          "%s \\ {b}",
          "%s [[a <- b, a <- c, b <- a]]",
          PRIORITISE);
  private static final NaiveProcess OMEGA = of("omega");

  static NaiveProcess of(String form, NaiveProcess... parts) {
    return new NaiveProcess(form, List.of(parts));
  }

  static NaiveProcess random(Random random, int depth) {
    List<String> forms = depth == 0 ? ATOMS : random.nextInt(depth + 1) <= 1 ? PREFIXES : OPERATORS;
    String form = forms.get(random.nextInt(forms.size()));
    List<NaiveProcess> parts = new ArrayList<>();
    for (int i = form.split("%s", -1).length; i > 1; i--) {
      parts.add(random(random, depth - 1));
    }
    return new NaiveProcess(form, parts);
  }

  String text() {
    return "(" + form.formatted(parts.stream().map(NaiveProcess::text).toArray()) + ")";
  }

  List<Step<NaiveProcess>> steps() {
    return switch (form) {
      case "STOP", "omega" -> List.of();
      case "SKIP" -> List.of(new Step<>("tick", OMEGA));
      case "DIV" -> List.of(new Step<>("tau", this));
      case "LOOP" -> List.of(new Step<>("a", of("b -> %s", this)));
      case "a -> %s", "b -> %s", "c -> %s" ->
          List.of(new Step<>(form.substring(0, 1), parts.get(0)));
      case "%s |~| %s" -> parts.stream().map(part -> new Step<>("tau", part)).toList();
      case "%s [] %s" -> sides("tau", "tau", "", "");
      case "%s [+ {a} +] %s" -> sides("tau", "tau", "a", "a");
      case "%s /\\ %s" -> sides("tau a b c", "tau", "", "");
      case "%s /+ {a} +\\ %s" -> sides("tau b c", "tau", "a", "a");
      case "%s [| {a} |] %s" -> parallel("tau b c", "tau b c", "a", "a");
      case "%s [{a, b} || {b, c}] %s" -> parallel("tau a", "tau c", "b", "b");
      case "%s [a <-> b] %s" -> parallel("tau b c", "tau a c", "a", "b");
      default -> firstOnly();
    };
  }

  /** A side goes on under the operator, or meets the other, or else takes over. */
  private List<Step<NaiveProcess>> sides(String left, String right, String meet, String partner) {
    List<Step<NaiveProcess>> steps = meetings(meet, partner);
    for (int side = 0; side < 2; side++) {
      for (Step<NaiveProcess> step : parts.get(side).steps()) {
        if (Set.of((side == 0 ? left : right).split(" ")).contains(step.event())) {
          steps.add(new Step<>(step.event(), with(side, step.target())));
        } else if (!step.event().equals(meet)) {
          steps.add(step);
        }
      }
    }
    return steps;
  }

  private List<Step<NaiveProcess>> parallel(
      String left, String right, String meet, String partner) {
    if (parts.equals(List.of(OMEGA, OMEGA))) {
      return of("SKIP").steps();
    }
    List<Step<NaiveProcess>> steps = meetings(meet, partner);
    for (int side = 0; side < 2; side++) {
      for (Step<NaiveProcess> step : parts.get(side).steps()) {
        String event = step.event().equals("tick") ? "tau" : step.event();
        if (Set.of((side == 0 ? left : right).split(" ")).contains(event)) {
          steps.add(new Step<>(event, with(side, step.target())));
        }
      }
    }
    return steps;
  }

  private List<Step<NaiveProcess>> meetings(String meet, String partner) {
    List<Step<NaiveProcess>> steps = new ArrayList<>();
    for (Step<NaiveProcess> l : parts.get(0).steps()) {
      for (Step<NaiveProcess> r : parts.get(1).steps()) {
        if (l.event().equals(meet) && r.event().equals(partner)) {
          steps.add(
              new Step<>(meet.equals(partner) ? meet : "tau", of(form, l.target(), r.target())));
        }
      }
    }
    return steps;
  }

  /** The operators of which only the first operand is running. */
  private List<Step<NaiveProcess>> firstOnly() {
    List<Step<NaiveProcess>> inner = parts.get(0).steps();
    List<Step<NaiveProcess>> steps = new ArrayList<>();
    NaiveProcess second = parts.get(parts.size() - 1);
    for (Step<NaiveProcess> step : inner) {
      String event = step.event();
      NaiveProcess next = event.equals("tick") ? OMEGA : with(0, step.target());
      Step<NaiveProcess> same = new Step<>(event, next);
      switch (form) {
        case "%s ; %s" -> steps.add(event.equals("tick") ? new Step<>("tau", second) : same);
        case "%s [> %s" -> steps.add(event.equals("tau") ? same : step);
        case "%s [| {a} |> %s" -> steps.add(event.equals("a") ? new Step<>("a", second) : same);
        case "%s \\ {b}" -> steps.add(event.equals("b") ? new Step<>("tau", next) : same);
        case PRIORITISE -> {
          if (inner.stream().allMatch(other -> level(other.event()) >= level(event))) {
            steps.add(same);
          }
        }
        default ->
            (event.equals("a") ? List.of("b", "c") : List.of(event.equals("b") ? "a" : event))
                .forEach(image -> steps.add(new Step<>(image, next)));
      }
    }
    if (form.equals("%s [> %s")) {
      steps.add(new Step<>("tau", second));
    }
    return steps;
  }

  private static int level(String event) {
    return List.of("b", "c").indexOf(event);
  }

  private NaiveProcess with(int index, NaiveProcess part) {
    List<NaiveProcess> changed = new ArrayList<>(parts);
    changed.set(index, part);
    return new NaiveProcess(form, changed);
  }
}
