package dev.pleat.campaign.load;

import dev.pleat.behaviour.Structure;
import dev.pleat.csp.InputValues;
import dev.pleat.csp.Script;
import dev.pleat.cspspec.CallEvents;
import dev.pleat.cspspec.CspSpecification;
import dev.pleat.cspspec.Diagram;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.diagnostic.Suggestions;
import dev.pleat.model.Model;
import dev.pleat.model.ModelClass;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.schema.CheckedCampaign;
import dev.pleat.schema.files.ChosenValues;
import dev.pleat.schema.files.SpecDeclaration;
import dev.pleat.schema.files.SpecDeclaration.Mention;
import dev.pleat.uml.data.ArgumentValues;
import dev.pleat.uml.data.Setting;
import dev.pleat.uml.diagram.StateMachine;
import dev.pleat.uml.machine.Demand;
import dev.pleat.uml.machine.Translation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The state machines of a campaign's spec lines, translated to CSPm. */
record MachineSpec(
    List<SpecDeclaration.OfMachine> lines, Model model, Translation translation, Script script)
    implements LoadedSpec {

  /** Each line comes with the machines of its file. */
  static MachineSpec load(Map<SpecDeclaration.OfMachine, List<StateMachine>> lines, Model model) {
    List<Translation.Part> parts = new ArrayList<>();
    lines.forEach((line, machines) -> parts.add(part(line, machines, model)));
    Translation translation = Translation.of(parts);
    Script script = Script.load(translation.script((channel, field) -> List.of()));
    return new MachineSpec(List.copyOf(lines.keySet()), model, translation, script);
  }

  private static Translation.Part part(
      SpecDeclaration.OfMachine line, List<StateMachine> machines, Model model) {
    line.className().ifPresent(name -> checkClass(name, model));
    Setting.Otherwise otherwise =
        line.thrown()
            .<Setting.Otherwise>map(Setting.Throws::new)
            .orElse(line.ignores() ? new Setting.Ignore() : new Setting.NotSent());
    Setting setting =
        new Setting(
            line.file().place(),
            model,
            line.className().map(Mention::name),
            otherwise,
            line.observed());
    StateMachine drawn = choose(line, machines);
    StateMachine machine =
        setting.className().or(drawn::context).map(name -> drawn.in(model, name)).orElse(drawn);
    return new Translation.Part(machine, machines, setting);
  }

  static void checkClass(Mention name, Model model) {
    if (model.findClass(name.name()).isEmpty()) {
      throw new InvalidInputException(
          name.place(),
          "there is no class '" + name.name() + "'",
          Suggestions.hint(name.name(), model.classes().stream().map(ModelClass::name).toList()));
    }
  }

  /**
   * The one that is named; or else the only one, of the class if that tells, that is not part of
   * another.
   */
  private static StateMachine choose(SpecDeclaration.OfMachine line, List<StateMachine> machines) {
    if (machines.isEmpty()) {
      throw new InvalidInputException(
          line.file().place(),
          "this file has no state machine",
          "for a CSPm script, add process \"NAME\"");
    }
    List<String> names = machines.stream().map(StateMachine::name).toList();
    String choices = "add machine \"NAME\", with one of: " + String.join(", ", names);
    if (line.machine().isPresent()) {
      Mention wanted = line.machine().get();
      return machines.stream()
          .filter(machine -> machine.name().equals(wanted.name()))
          .findFirst()
          .orElseThrow(
              () ->
                  new InvalidInputException(
                      wanted.place(),
                      "the file has no state machine '" + wanted.name() + "'",
                      "it has " + String.join(", ", names)));
    }
    List<StateMachine> candidates =
        narrowed(
            machines,
            machine ->
                machine.context().isPresent()
                    && machine.context().equals(line.className().map(Mention::name)));
    candidates =
        narrowed(
            candidates,
            machine -> machines.stream().noneMatch(other -> other.uses(machine.name())));
    candidates = narrowed(candidates, machine -> !machine.transitions().isEmpty());
    if (candidates.size() > 1) {
      throw new InvalidInputException(
          line.file().place(), "this file has several state machines", choices);
    }
    return candidates.get(0);
  }

  private static List<StateMachine> narrowed(
      List<StateMachine> machines, Predicate<StateMachine> preferred) {
    return machines.stream().anyMatch(preferred)
        ? machines.stream().filter(preferred).toList()
        : machines;
  }

  @Override
  public List<ChosenValues> suggestions() {
    return new GuardSuggestions(model).of(translation.demands());
  }

  @Override
  public Optional<List<Value>> onlyComparedWith(ChosenValues parameter) {
    List<Optional<List<Value>>> uses =
        translation.demands().stream()
            .filter(
                demand ->
                    demand.channel().equals(parameter.channel())
                        && demand.field() == parameter.field())
            .map(Demand::constants)
            .toList();
    return uses.isEmpty() || uses.contains(Optional.<List<Value>>empty())
        ? Optional.empty()
        : Optional.of(
            uses.stream().flatMap(each -> each.orElseThrow().stream()).distinct().toList());
  }

  @Override
  public List<Diagnostic> warnings() {
    return translation.warnings();
  }

  @Override
  public CspSpecification complete(
      CheckedCampaign campaign, Map<String, SourceText> writtenPurposes) {
    InputValues values = new CampaignValues(campaign, new CallEvents(script.channels()), List.of());
    ArgumentValues arguments =
        (channel, field) -> values.of(channel, field).orElseGet(() -> anyValues(channel, field));
    Script whole = Script.load(translation.script(arguments));
    var inscriptions = translation.inscriptions();
    Diagram.Wording wording =
        new Diagram.Wording(
            () -> translation.scriptForMutants(arguments), translation.plumbing(),
            place ->
                    inscriptions
                        .apply(place)
                        .map(part -> new Diagram.Part(part.words(), part.place(), part.arrows())),
                translation.restingStates());
    List<Structure.Transition> arrows =
        translation.arrows().stream()
            .map(
                arrow ->
                    new Structure.Transition(
                        arrow.place(),
                        arrow.source(),
                        arrow.target(),
                        arrow.label(),
                        arrow.requirements()))
            .toList();
    Diagram diagram =
        new Diagram(
            ours(translation.probed()),
            Translation.PROBE,
            translation::describe,
            Translation.FIRED,
            arrows,
            translation.fieldTypes(),
            translation.picture(),
            wording,
            translation.takesTurns());
    return new CspSpecification(
        whole,
        ours(translation.spec()),
        Optional.of(ours(translation.inputs())),
        Optional.of(ours(translation.outputs())),
        lines.stream().anyMatch(SpecDeclaration.OfMachine::eager),
        campaign.model(),
        campaign.opaqueTypes(),
        values,
        writtenPurposes,
        Optional.of(diagram),
        Map.of());
  }

  /**
   * Where neither the campaign nor a guard has a value, the trigger still needs one to be sent at
   * all.
   */
  private List<Value> anyValues(String channel, int field) {
    Type type = Objects.requireNonNull(translation.fieldTypes().get(channel)).get(field);
    return List.of(new ExampleValues(model).first(type).orElse(new Value.Text("a")));
  }

  private SourceText ours(String name) {
    return SourceText.standingFor(name, lines.get(0).file().place());
  }
}
