package dev.pleat.uml.machine;

import static dev.pleat.uml.machine.Drawing.PLACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.uml.diagram.StateMachine;
import dev.pleat.uml.diagram.StateMachine.Region;
import dev.pleat.uml.diagram.Transition;
import dev.pleat.uml.diagram.Vertex;
import dev.pleat.uml.diagram.Vertex.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SemanticsTest {
  @Property(seed = "6", tries = 150, shrinking = ShrinkingMode.OFF)
  void theScriptRepliesExactlyAsTheInterpreterDoes(@ForAll long seed) {
    Random random = new Random(seed);
    Drawing drawing = new Drawing(random);
    Tester tester = new Tester(drawing.translation());
    Interpreter now = new Interpreter(drawing, options -> 0);
    Set<Integer> states = Set.of();
    for (int step = 0; step < 25; step++) {
      String event = step == 0 ? "" : Drawing.EVENTS.get(random.nextInt(3));
      if (step > 0) {
        tester.moveTo(states);
        tester.offer(event);
      }
      Map<String, Set<Integer>> replies = tester.settle();
      Map<String, Interpreter> expected = everyRun(now, event);
      assertThat(replies.keySet())
          .as("step %d, %s", step, event)
          .containsExactlyElementsOf(expected.keySet());
      if (!expected.isEmpty()) {
        String reply = List.copyOf(expected.keySet()).get(random.nextInt(expected.size()));
        now = Objects.requireNonNull(expected.get(reply));
        states = Objects.requireNonNull(replies.get(reply));
      }
    }
  }

  /** Runs the event once for each way to make the interpreter's choices. */
  private static Map<String, Interpreter> everyRun(Interpreter from, String event) {
    Map<String, Interpreter> found = new TreeMap<>();
    Deque<List<Integer>> pending = new ArrayDeque<>(List.of(List.of()));
    while (!pending.isEmpty()) {
      List<Integer> forced = pending.pop();
      List<Integer> made = new ArrayList<>();
      Interpreter run =
          from.copy(
              options -> {
                for (int other = 1; made.size() >= forced.size() && other < options; other++) {
                  List<Integer> variant = new ArrayList<>(made);
                  variant.add(other);
                  pending.push(variant);
                }
                made.add(made.size() < forced.size() ? forced.get(made.size()) : 0);
                return made.get(made.size() - 1);
              });
      if (run.run(event)) {
        found.put(String.join(" ", run.outputs), run);
      }
    }
    return found;
  }

  @Example
  void aSubmachineIsEnteredAndLeftThroughItsPoints() {
    List<Vertex> points = List.of(plain("side", Kind.ENTRY_POINT), plain("back", Kind.EXIT_POINT));
    StateMachine inner =
        machine(
            "Inner",
            List.of(plain("i", Kind.INITIAL), state("P"), state("Q")),
            points,
            List.of(
                arrow("i", "P", "", ""),
                arrow("side", "Q", "", "t2"),
                arrow("Q", "back", "b", "t3")));
    StateMachine outer =
        machine(
            "Outer",
            List.of(
                plain("i", Kind.INITIAL),
                state("A"),
                Drawing.state("S", List.of(), points, Optional.of("Inner")),
                plain("end", Kind.TERMINATE)),
            List.of(),
            List.of(
                arrow("i", "A", "", ""),
                arrow("A", "side", "a", "t1"),
                arrow("back", "A", "", "t4"),
                arrow("A", "S", "c", ""),
                arrow("S", "end", "c", "")));
    Tester tester = new Tester(Drawing.translate(List.of(outer, inner)));
    assertThat(tester.send("a")).containsExactly("out_A t1 in_S t2 in_Q");
    assertThat(tester.send("b")).containsExactly("out_Q t3 out_S t4 in_A");
    assertThat(tester.send("c")).containsExactly("out_A in_S in_P");
    assertThat(tester.send("c")).containsExactly("out_P out_S");
    assertThat(tester.whereabouts()).containsExactly("the machine has ended");
  }

  private static StateMachine machine(
      String name, List<Vertex> vertices, List<Vertex> points, List<Transition> transitions) {
    List<Region> regions = List.of(new Region("", vertices));
    return new StateMachine(name, PLACE, Optional.empty(), List.of(), regions, points, transitions);
  }

  private static Vertex plain(String name, Kind kind) {
    return Vertex.plain(name, name, PLACE, kind);
  }

  private static Vertex state(String name) {
    return Drawing.state(name, List.of(), List.of(), Optional.empty());
  }

  private static Transition arrow(String from, String to, String event, String effect) {
    return Drawing.arrow(from, to, Transition.Kind.EXTERNAL, event, "", effect);
  }
}
