package dev.pleat.uml.plant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.uml.diagram.Diagrams;
import dev.pleat.uml.diagram.StateMachine;
import dev.pleat.uml.diagram.StateMachine.Region;
import dev.pleat.uml.diagram.StateMachine.Text;
import dev.pleat.uml.diagram.Trigger;
import dev.pleat.uml.diagram.Vertex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StatesTest {
  private final Map<String, Vertex> vertices = new HashMap<>();

  private String outline(List<Region> regions) {
    return regions.stream()
        .map(region -> outlineOf(region.vertices()))
        .collect(Collectors.joining(" | "));
  }

  private String outlineOf(List<Vertex> all) {
    List<String> parts = new ArrayList<>();
    for (Vertex vertex : all) {
      vertices.put(vertex.id(), vertex);
      parts.add(
          name(vertex)
              + (vertex.points().isEmpty() ? "" : "(" + outlineOf(vertex.points()) + ")")
              + (vertex.regions().isEmpty() ? "" : "{" + outline(vertex.regions()) + "}"));
    }
    return String.join(" ", parts);
  }

  private static String name(Vertex vertex) {
    return vertex.kind() == Vertex.Kind.STATE ? vertex.name() : vertex.kind().name();
  }

  private List<String> transitions(String body) {
    StateMachine machine = Puml.read(body).machines().get(0);
    outline(machine.regions());
    return machine.transitions().stream()
        .map(
            each ->
                each.place().line()
                    + " "
                    + name(Objects.requireNonNull(vertices.get(each.source())))
                    + ">"
                    + name(Objects.requireNonNull(vertices.get(each.target())))
                    + " "
                    + each.triggers().stream().map(Trigger::name).toList()
                    + each.guard().map(guard -> " if " + guard.text()).orElse("")
                    + each.effect().map(effect -> " do " + effect.text()).orElse(""))
        .toList();
  }

  @Test
  void arrowsKeepTheirSenseHoweverTheyAreLaidOut() {
    assertThat(
            transitions(
                """
        [*] -up-> A
        B <-- A : <b>go</b>\\n[x<2 && y>1] / s = "a"
        B -left-> A : **back**, <color:red>undo</color>
        A -[hidden]-> C
        C <-up- B : -1
        C -[node]-> A : again
        C --> [*] : / n = a * b * c"""))
        .containsExactly(
            "2 INITIAL>A []",
            "3 A>B [go] if x<2 && y>1 do s = \"a\"",
            "4 B>A [back, undo]",
            "6 B>C [-1]",
            "7 C>A [again]",
            "8 C>FINAL [] do n = a * b * c");
  }

  @Test
  void readsRegionsAndEveryPseudostate() {
    Diagrams read =
        Puml.read(
            """
        state "Switched on" as On {
          state in <<entryPoint>>
          state out <<exitPoint>>
          state h <<history>>
          [*] --> A
          --
          state B {
            [*] --> C
            C --> [H]
          }
          --
          state D
        }
        state c <<choice>>
        state f <<fork>>
        state j <<join>>
        state k <<junction>>
        state e <<end>>
        c --> On[H*]
        state P.Q""");
    assertThat(outline(read.machines().get(0).regions()))
        .isEqualTo(
            "Switched on(ENTRY_POINT EXIT_POINT){SHALLOW_HISTORY INITIAL A DEEP_HISTORY | B{INITIAL C SHALLOW_HISTORY} | D} CHOICE FORK JOIN JUNCTION FINAL P{Q}");
  }

  @Test
  void readsWhatAStateDoesAndPassesOverProse() {
    String body =
        """
        state A : entry / x = 1;\\ny = y / 2\\nexit / off
        A : waits for input
        A : Do: hum
        A : tick [x < 3] / x = x + 1
        A : ping, pong / defer
        A : entry / on
        note left of A : hello""";
    Diagrams read = Puml.read(body);
    Vertex state = read.machines().get(0).regions().get(0).vertices().get(0);
    assertThat(state.entry().map(Text::text)).contains("x = 1; y = y / 2\non");
    assertThat(state.exit().map(Text::text)).contains("off");
    assertThat(state.activity().map(text -> text.place().toString())).contains("a.puml:4:9");
    assertThat(state.deferred()).extracting(Trigger::name).containsExactly("ping", "pong");
    assertThat(transitions(body)).containsExactly("5 A>A [tick] if x < 3 do x = x + 1");
    assertThat(Puml.linesPassedOver(read)).containsExactly(3, 8);
  }

  @Test
  void aMachineThatIsNamedAfterAClassBelongsToIt() {
    Diagrams read =
        Puml.read(
            "class Safe\n@enduml\n@startuml Safe\n[*] --> A\n@enduml\n@startuml\ntitle Door\n[*] --> A");
    assertThat(read.machines()).extracting(StateMachine::name).containsExactly("Safe", "Door");
    assertThat(read.machines())
        .extracting(StateMachine::context)
        .containsExactly(Optional.of("Safe"), Optional.empty());
  }
}
