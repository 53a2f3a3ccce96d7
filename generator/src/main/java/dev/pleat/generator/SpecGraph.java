package dev.pleat.generator;

import dev.pleat.csp.Normalised;
import dev.pleat.csp.Script;
import dev.pleat.csp.Semantics;
import dev.pleat.model.Answer;
import dev.pleat.model.CallRole;
import dev.pleat.model.CspValueReader;
import dev.pleat.model.Operation;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.model.Waypoint;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The specification as a patient tester meets it: normalised, and with inputs only where it may be
 * silent. Nodes are made on demand, and any thread may ask for them.
 */
final class SpecGraph {
  // The lock, since all the graphs of a script share its evaluator.
  private final Script script;
  private final boolean eager;
  private final @Nullable Diagram diagram;
  private final Semantics semantics;
  private final CallEvents events;
  private final Labels labels;
  private final Normalised normal;
  private final SharedTable<Node> nodes = new SharedTable<>();
  private volatile int size;

  SpecGraph(Specification specification, int maxStates) {
    eager = specification.eager();
    script = specification.script();
    diagram = specification.diagram().orElse(null);
    synchronized (script) {
      semantics = script.semantics(specification.values());
      events = new CallEvents(script.channels());
      labels = new Labels(specification, semantics, events);
      normal =
          new Normalised(
              semantics.process(diagram == null ? specification.process() : diagram.probed()),
              semantics,
              maxStates);
    }
  }

  /** The first node's id. Like {@link #node}, it may throw {@code StateLimitReached}. */
  int initial() {
    if (size == 0) {
      synchronized (script) {
        normal.initial();
        size = normal.size();
      }
    }
    return 0;
  }

  /** The number of nodes that have an id so far; ids count from 0. */
  int size() {
    return size;
  }

  Node node(int id) {
    Node known = nodes.get(id);
    if (known != null) {
      return known;
    }
    synchronized (script) {
      known = nodes.get(id);
      return known != null ? known : expand(id);
    }
  }

  private Node expand(int id) {
    boolean silent =
        normal.hasStableStateWithout(
                id, event -> event >= 0 && !isProbe(event) && !labels.of(event).isInput())
            || normal.mayTerminate(id)
            || normal.mayDiverge(id);
    int[] offered =
        diagram == null
            ? normal.events(id)
            : Arrays.stream(normal.events(id)).filter(event -> !isProbe(event)).toArray();
    Label[] edges = new Label[offered.length];
    int[] targets = new int[offered.length];
    int count = 0;
    for (int event : offered) {
      Label label = labels.of(event);
      if (silent || eager || !label.isInput()) {
        edges[count] = label;
        targets[count++] = normal.after(id, event);
      }
    }
    size = normal.size();
    return nodes.put(
        id, new Node(Arrays.copyOf(edges, count), Arrays.copyOf(targets, count), silent));
  }

  private boolean isProbe(int event) {
    return diagram != null && semantics.channel(event).equals(diagram.probe());
  }

  /** In words, the diagram's states at a node; none if there is no diagram. */
  List<String> states(int id) {
    if (diagram == null) {
      return List.of();
    }
    synchronized (script) {
      return Arrays.stream(normal.events(id))
          .filter(this::isProbe)
          .mapToObj(semantics::fields)
          .map(diagram.state())
          .toList();
    }
  }

  /** The order of declaration. */
  int compare(int event, int other) {
    synchronized (script) {
      return semantics.compare(event, other);
    }
  }

  /** Whether the script has the waypoint's event, and that of the answer that it demands. */
  boolean hasEvents(Waypoint waypoint) {
    return !(waypoint instanceof Waypoint.OfCall of)
        || (has(events.call(of.call()))
            && (!Answer.isDemand(of.answer()) || has(events.answer(of.call(), of.answer()))));
  }

  private boolean has(Waypoint.OfEvent event) {
    synchronized (script) {
      return semantics.findEvent(event.channel(), event.fields()).isPresent();
    }
  }

  /** All that the operation's channel can return. There is at least one. */
  List<Value> results(Operation operation) {
    synchronized (script) {
      String name = events.channel(operation, CallRole.RETURN);
      return events
          .declared(name)
          .filter(channel -> channel.fields().size() == 2)
          .flatMap(channel -> channel.fields().get(1).values())
          .filter(texts -> !texts.isEmpty())
          .orElseThrow(
              () ->
                  labels.mistake(
                      "the result of '"
                          + operation.name()
                          + "' is passed on, so channel '"
                          + name
                          + "' needs a finite type for it",
                      "make it an opaque type, with a few tokens"))
          .stream()
          .map(text -> CspValueReader.read(text, operation.result().orElse(Type.Primitive.ANY)))
          .toList();
    }
  }

  Leg leg(Waypoint waypoint, AvoidedEvents avoided) {
    synchronized (script) {
      if (waypoint instanceof Waypoint.OfCall of) {
        Label answer =
            Answer.isDemand(of.answer()) ? labels.of(events.answer(of.call(), of.answer())) : null;
        return new Leg(labels.of(events.call(of.call())), answer, avoided);
      }
      return new Leg(labels.of((Waypoint.OfEvent) waypoint), null, avoided);
    }
  }
}
