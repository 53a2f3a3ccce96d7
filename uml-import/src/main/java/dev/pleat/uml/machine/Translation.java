package dev.pleat.uml.machine;

import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.model.Instance;
import dev.pleat.model.Model;
import dev.pleat.model.Names;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.model.planning.Picture;
import dev.pleat.uml.chart.Chart;
import dev.pleat.uml.chart.ChartPicture;
import dev.pleat.uml.chart.Edge;
import dev.pleat.uml.chart.Inscriptions;
import dev.pleat.uml.chart.Warnings;
import dev.pleat.uml.data.ArgumentValues;
import dev.pleat.uml.data.Findings;
import dev.pleat.uml.data.Relevance;
import dev.pleat.uml.data.Setting;
import dev.pleat.uml.diagram.Arrow;
import dev.pleat.uml.diagram.StateMachine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** State machines as a CSPm script, with what is needed to speak of it in the diagrams' terms. */
public final class Translation {
  /** The hidden channel on which arrow n fires, always as {@code fired'.n ->}. */
  public static final String FIRED = "fired'";

  /** The channel of the self-loop that each stable configuration has in {@link #probed}. */
  public static final String PROBE = "probe'";

  /**
   * One machine, and what the campaign says about it.
   *
   * @param all the machines that were read with it, among which its submachines are
   */
  public record Part(StateMachine machine, List<StateMachine> all, Setting setting) {}

  private final List<Chart> charts = new ArrayList<>();
  private final Warnings ofCharts = new Warnings();
  private final ScriptDraft draft;

  private Translation(List<Part> parts) {
    for (Part part : parts) {
      int arrows = charts.stream().mapToInt(chart -> chart.edges.size()).sum();
      charts.add(new Chart(part.machine, part.all, arrows, ofCharts));
    }
    Relevance relevance = new Relevance(charts, parts.get(0).setting.model());
    Findings findings = new Findings();
    ScriptDraft latest;
    do {
      latest = new ScriptDraft(parts, charts, relevance, findings);
    } while (findings.areNew());
    draft = latest;
  }

  public static Translation of(StateMachine machine, List<StateMachine> all, Setting setting) {
    return of(List.of(new Part(machine, all, setting)));
  }

  /** Translates machines of one model. If there are several, each is for a class. */
  public static Translation of(List<Part> parts) {
    Map<Instance, Setting> running = new HashMap<>();
    for (Part part : parts) {
      Setting setting = part.setting;
      if (setting.className().isPresent()) {
        instances(setting.className().get(), setting.model(), setting.place())
            .forEach(
                instance -> requireOne(instance, running.put(instance, setting) == null, setting));
      } else if (parts.size() > 1) {
        throw new InvalidInputException(
            setting.place(),
            "where there are several spec lines, each needs its class",
            "add: for CLASS");
      }
    }
    return new Translation(parts);
  }

  private static List<Instance> instances(String className, Model model, Place place) {
    List<Instance> instances = model.instancesOf(className);
    if (instances.isEmpty()) {
      String name = Names.spell(className);
      throw new InvalidInputException(
          place,
          name + " has no instance to run the state machine",
          "add the line: instances one : " + name);
    }
    return instances;
  }

  private static void requireOne(Instance instance, boolean isFirst, Setting setting) {
    if (!isFirst) {
      throw new InvalidInputException(
          setting.place(), instance + " runs the state machine of an earlier spec line already");
    }
  }

  /** The script. Only its sets of arguments depend on the values. */
  public SourceText script(ArgumentValues values) {
    return draft.script(values).source(charts.get(0).root.vertex.place());
  }

  /** The same script, with each guard as a condition of its own, so that a mutant can change it. */
  public SourceText scriptForMutants(ArgumentValues values) {
    return draft.script(values).withGuardsApart().source(charts.get(0).root.vertex.place());
  }

  /** The guard or behaviour that each place in the script stands for. */
  public Function<Place, Optional<Inscriptions.Inscription>> inscriptions() {
    return new Inscriptions(charts)::at;
  }

  /** For each process in which a machine rests, its active states. */
  public Map<String, String> restingStates() {
    return Map.copyOf(draft.resting);
  }

  public Picture picture() {
    return ChartPicture.of(charts);
  }

  /** How many of the script's last characters stand for nothing that the diagrams say. */
  public int plumbing() {
    return draft.plumbing.length();
  }

  /** Whether the machines share data or signal to each other. */
  public boolean takesTurns() {
    return draft.machines.get(0).variables().store.takesTurns;
  }

  /** The name of the specification's process. */
  public String spec() {
    return draft.spec;
  }

  /** The name of the same process with the self-loops on {@link #PROBE}. */
  public String probed() {
    return draft.probed;
  }

  /** The name of the set of plain inputs. */
  public String inputs() {
    return draft.inputs;
  }

  /** The name of the set of plain outputs. */
  public String outputs() {
    return draft.outputs;
  }

  /** The model's types for the fields of each channel. */
  public Map<String, List<Type>> fieldTypes() {
    return draft.common.table().fieldTypes();
  }

  /** What an event on {@link #PROBE} says, such as {@code left is in Locked}. */
  public String describe(List<Value> probeFields) {
    String who = probeFields.size() > 1 ? probeFields.get(0).toString() : "the machine";
    String leaves =
        draft.configurations.get(
            ((Value.Int) probeFields.get(probeFields.size() - 1)).value().intValue());
    return who + (leaves.isEmpty() || leaves.equals("[*]") ? " has ended" : " is in " + leaves);
  }

  /** The transitions, each at its number on {@link #FIRED}. */
  public List<Arrow> arrows() {
    return charts.stream().flatMap(chart -> chart.edges.stream()).map(Edge::arrow).toList();
  }

  public List<Diagnostic> warnings() {
    Warnings all = new Warnings();
    Stream.of(ofCharts, draft.common.warnings())
        .flatMap(each -> each.inFileOrder().stream())
        .forEach(each -> all.add(each.place(), each.message(), each.hint()));
    return all.inFileOrder();
  }

  /** One for each parameter of an input whose values the model does not list. */
  public List<Demand> demands() {
    return draft.machines.stream().flatMap(machine -> Demand.of(machine).stream()).toList();
  }
}
