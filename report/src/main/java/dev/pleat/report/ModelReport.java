package dev.pleat.report;

import static java.util.stream.Collectors.joining;

import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.Figures;
import dev.pleat.model.Attribute;
import dev.pleat.model.Instance;
import dev.pleat.model.ModelClass;
import dev.pleat.model.Names;
import dev.pleat.model.RecordType;
import dev.pleat.uml.diagram.Diagrams;
import dev.pleat.uml.diagram.StateMachine;
import dev.pleat.uml.diagram.StateMachine.Region;
import dev.pleat.uml.diagram.Vertex;
import dev.pleat.uml.sequence.Interaction;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A model as text, with names spelled as a campaign has to. */
public final class ModelReport {
  private ModelReport() {}

  public static String text(Diagrams read) {
    String text =
        Stream.of(
                section("Classes", read.model().classes(), ModelReport::modelClass),
                section(
                    "Enumerations",
                    read.model().enumerations(),
                    each -> Names.spell(each.name()) + " { " + spelled(each.literals()) + " }"),
                section("Records", read.model().records(), ModelReport::record),
                section("Instances", read.model().instances(), ModelReport::instance),
                section("Deployments", read.deployments(), ModelReport::deployment),
                section("State machines", read.machines(), ModelReport::machine),
                section("Warnings", read.allWarnings(), ModelReport::remark),
                section("Sequence diagrams", read.interactions(), ModelReport::interaction),
                section(
                    "Requirements",
                    read.requirements().declared(),
                    each -> (each.id() + " " + each.text()).strip()),
                section("Passed over", read.passedOver(), ModelReport::remark))
            .filter(section -> !section.isEmpty())
            .collect(joining("\n"));
    return text.isEmpty() ? "The model has no classes, instances or state machines.\n" : text;
  }

  /** States at any depth, final ones among them. */
  static long states(List<Region> regions) {
    return regions.stream()
        .flatMap(region -> region.vertices().stream())
        .filter(each -> each.kind() == Vertex.Kind.STATE || each.kind() == Vertex.Kind.FINAL)
        .mapToLong(each -> 1 + states(each.regions()))
        .sum();
  }

  private static <T> String section(String title, List<T> items, Function<T, String> show) {
    return items.isEmpty()
        ? ""
        : items.stream()
            .map(item -> show.apply(item).indent(2))
            .collect(joining("", title + " (" + items.size() + ")\n", ""));
  }

  private static String modelClass(ModelClass shown) {
    return Names.spell(shown.name())
        + (shown.supertypes().isEmpty() ? "" : " extends " + spelled(shown.supertypes()))
        + Stream.concat(
                shown.attributes().stream().map(ModelReport::attribute),
                shown.operations().stream())
            .map(member -> "\n  " + member)
            .collect(joining());
  }

  private static String record(RecordType shown) {
    return Names.spell(shown.name())
        + shown.fields().stream().map(field -> "\n  " + attribute(field)).collect(joining());
  }

  private static String attribute(Attribute shown) {
    String initial = shown.initial().map(value -> " = " + value).orElse("");
    return (shown.isStatic() ? "static " : "")
        + Names.spell(shown.name())
        + ": "
        + shown.type()
        + initial;
  }

  private static String instance(Instance shown) {
    return shown
        + " : "
        + Names.spell(shown.className())
        + shown.slots().entrySet().stream()
            .map(slot -> "\n  " + Names.spell(slot.getKey()) + " = " + slot.getValue())
            .collect(joining());
  }

  private static String deployment(Diagrams.Deployment shown) {
    return shown.name() + ": " + spelled(shown.instances().stream().map(Instance::name).toList());
  }

  private static String machine(StateMachine shown) {
    return shown.name()
        + shown.context().map(owner -> " of " + Names.spell(owner)).orElse("")
        + ": "
        + Figures.counted(states(shown.regions()), "state")
        + ", "
        + Figures.counted(shown.transitions().size(), "transition");
  }

  private static String interaction(Interaction shown) {
    return shown.name()
        + ": "
        + Figures.counted(shown.lifelines().size(), "lifeline")
        + ", "
        + Figures.counted(shown.messages().size(), "message")
        + shown.unclear().stream().map(why -> "\n  " + remark(why)).collect(joining());
  }

  private static String remark(Diagnostic shown) {
    return shown.place()
        + ": "
        + shown.message()
        + (shown.hint().isEmpty() ? "" : "; " + shown.hint());
  }

  private static String spelled(List<String> names) {
    return names.stream().map(Names::spell).collect(joining(", "));
  }
}
