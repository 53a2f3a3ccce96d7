package dev.pleat.generator;

import static java.util.stream.Collectors.joining;

import dev.pleat.model.Monitor;
import dev.pleat.suite.Result;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Says what the system does in place of a waypoint that cannot be met. For one thread. */
final class Reasons {
  private static final int SHOWN = 6;

  private record DeadEnd(int set, Leg leg) {}

  private final SpecGraph graph;
  private final AvoidedEvents avoided;
  private final Map<DeadEnd, String> known = new HashMap<>();
  private NodeSets sets;

  Reasons(SpecGraph graph, AvoidedEvents avoided) {
    this.graph = graph;
    this.avoided = avoided;
    sets = freshSets(graph, avoided);
  }

  /** The search that proved a purpose dead has seen all of its sets, so they need no limit. */
  private static NodeSets freshSets(SpecGraph graph, AvoidedEvents avoided) {
    return new NodeSets(graph, avoided, Integer.MAX_VALUE, node -> true);
  }

  String of(Leg[] purpose, int at) {
    int set = Monitor.START;
    if (sets.weight() + 100L * known.size() > NodeSets.MAX_WEIGHT / 8) {
      sets = freshSets(graph, avoided);
      known.clear();
    }
    for (int i = 0; i < at; i++) {
      set = sets.after(set, purpose[i]);
    }
    return known.computeIfAbsent(
        new DeadEnd(set, purpose[at]), end -> explain(end.set(), end.leg()) + states(end.set()));
  }

  /** Where a state machine may be, unless that is nearly anywhere. */
  private String states(int set) {
    List<String> states =
        sets.nodes(set)
            .intStream()
            .filter(node -> graph.node(node).mayBeSilent)
            .boxed()
            .flatMap(node -> graph.states(node).stream())
            .distinct()
            .sorted()
            .toList();
    return states.isEmpty() || states.size() > SHOWN ? "" : " (" + String.join("; ", states) + ")";
  }

  private String explain(int set, Leg leg) {
    Label wanted = leg.event();
    Map<Integer, Label> answers = new HashMap<>();
    sets.meet(set, leg, answer -> answers.put(answer.id(), answer));
    if (!answers.isEmpty()) {
      return "there the call can only " + some(answers.values(), wanted, Reasons::result);
    }
    Map<Integer, Label> offered = new HashMap<>();
    for (int node : sets.nodes(set)) {
      for (Label label : graph.node(node).labels) {
        if (label.isInput() == wanted.isInput()) {
          offered.put(label.id(), label);
        }
      }
    }
    if (offered.containsKey(wanted.id())) {
      return "there the call gets no answer before another input or an avoided output";
    }
    if (offered.isEmpty()) {
      return wanted.isInput()
          ? "there the system takes no input"
          : "there the system gives no output";
    }
    return (wanted.isInput() ? "there the system takes only " : "there the system gives only ")
        + some(
            offered.values(),
            wanted,
            label -> label.call() == null ? label.text() : label.call().toString());
  }

  /** The first few, with those on the wanted event's channel in front. */
  private String some(Collection<Label> labels, Label wanted, Function<Label, String> words) {
    List<String> shown =
        labels.stream()
            .sorted(
                Comparator.comparing(
                        (Label label) -> !label.event().channel().equals(wanted.event().channel()))
                    .thenComparing((a, b) -> graph.compare(a.id(), b.id())))
            .limit(SHOWN)
            .map(words)
            .toList();
    String last =
        labels.size() > SHOWN ? (labels.size() - SHOWN) + " more" : shown.get(shown.size() - 1);
    String others = shown.stream().limit(Math.min(SHOWN, labels.size() - 1)).collect(joining(", "));
    return others.isEmpty() ? last : others + " or " + last;
  }

  private static String result(Label answer) {
    Result result = answer.reply() == null ? new Result.Done() : answer.reply().result();
    if (result instanceof Result.Throws thrown) {
      return "throw " + thrown.exception();
    }
    return result instanceof Result.Returns returns ? "return " + returns.value() : "return";
  }
}
