package dev.pleat.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.model.Attribute;
import dev.pleat.model.Enumeration;
import dev.pleat.model.Instance;
import dev.pleat.model.ModelClass;
import dev.pleat.model.Operation;
import dev.pleat.model.Parameter;
import dev.pleat.model.RecordType;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.uml.diagram.Diagrams;
import dev.pleat.uml.diagram.StateMachine;
import dev.pleat.uml.sequence.Interaction;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A model as JSON. An entry's {@code name} is the one in the diagram, and its {@code id} the one
 * that tells it from its namesakes.
 */
public final class ModelJson {
  private final Map<String, Long> namesakes;

  private ModelJson(Stream<String> ids) {
    namesakes = ids.collect(groupingBy(ModelJson::stem, counting()));
  }

  public static String of(Diagrams read) {
    return JsonText.of(read, ModelJson::fields);
  }

  private static void fields(Diagrams read, JsonGenerator json) throws IOException {
    var model = read.model();
    ModelJson types =
        new ModelJson(
            Stream.of(
                    model.classes().stream().flatMap(ModelJson::typeNames),
                    model.enumerations().stream().map(Enumeration::name),
                    model.records().stream().map(RecordType::name))
                .flatMap(names -> names)
                .distinct());
    types.array("classes", model.classes(), ModelClass::name, ModelJson::modelClass, json);
    types.array(
        "enumerations",
        model.enumerations(),
        Enumeration::name,
        (each, out) -> JsonText.strings("literals", each.literals(), out),
        json);
    types.array(
        "records",
        model.records(),
        RecordType::name,
        (each, out) -> JsonText.array("fields", each.fields(), ModelJson::attribute, out),
        json);
    named("instances", model.instances(), Instance::name, ModelJson::instance, json);
    named(
        "deployments", read.deployments(), Diagrams.Deployment::name, ModelJson::deployment, json);
    named("stateMachines", read.machines(), StateMachine::name, ModelJson::machine, json);
    JsonText.array("warnings", read.allWarnings(), ModelJson::remark, json);
    named("sequenceDiagrams", read.interactions(), Interaction::name, ModelJson::interaction, json);
    JsonText.array(
        "requirements",
        read.requirements().declared(),
        (each, out) -> {
          out.writeStringField("id", each.id());
          out.writeStringField("text", each.text());
        },
        json);
    JsonText.array("passedOver", read.passedOver(), ModelJson::remark, json);
  }

  private static <T> void named(
      String key,
      List<T> items,
      Function<T, String> id,
      JsonText.Fields<T> rest,
      JsonGenerator json)
      throws IOException {
    new ModelJson(items.stream().map(id)).array(key, items, id, rest, json);
  }

  private <T> void array(
      String key,
      List<T> items,
      Function<T, String> id,
      JsonText.Fields<T> rest,
      JsonGenerator json)
      throws IOException {
    JsonText.array(
        key,
        items,
        (item, out) -> {
          String full = id.apply(item);
          out.writeStringField(
              "name", namesakes.getOrDefault(stem(full), 0L) > 1 ? stem(full) : full);
          out.writeStringField("id", full);
          rest.write(item, out);
        },
        json);
  }

  /** The class and the types that it uses, since a namesake may be a data type or an actor. */
  private static Stream<String> typeNames(ModelClass shown) {
    Stream<Type> used =
        Stream.concat(
            shown.attributes().stream().map(Attribute::type),
            shown.operations().stream()
                .flatMap(
                    each -> Stream.concat(each.parameterTypes().stream(), each.result().stream())));
    return Stream.concat(Stream.of(shown.name()), used.flatMap(Type::names));
  }

  /** Without the owners or the number that a namesake gains. */
  private static String stem(String id) {
    return id.replaceFirst("(?s)^.*?::(?!.*::)", "").replaceFirst("#\\d+$", "");
  }

  private static void modelClass(ModelClass shown, JsonGenerator json) throws IOException {
    JsonText.strings("supertypes", shown.supertypes(), json);
    JsonText.array("attributes", shown.attributes(), ModelJson::attribute, json);
    JsonText.array("operations", shown.operations(), ModelJson::operation, json);
  }

  private static void attribute(Attribute shown, JsonGenerator json) throws IOException {
    parameter(new Parameter(shown.name(), shown.type()), json);
    optional("initial", shown.initial(), json);
    if (shown.isStatic()) {
      json.writeBooleanField("static", true);
    }
  }

  private static void instance(Instance shown, JsonGenerator json) throws IOException {
    json.writeStringField("class", shown.className());
    if (!shown.slots().isEmpty()) {
      json.writeObjectFieldStart("slots");
      for (Map.Entry<String, Value> slot : shown.slots().entrySet()) {
        json.writeStringField(slot.getKey(), slot.getValue().toString());
      }
      json.writeEndObject();
    }
  }

  private static void operation(Operation shown, JsonGenerator json) throws IOException {
    json.writeStringField("name", shown.name());
    JsonText.array("parameters", shown.parameters(), ModelJson::parameter, json);
    optional("result", shown.result(), json);
  }

  private static void parameter(Parameter shown, JsonGenerator json) throws IOException {
    json.writeStringField("name", shown.name());
    json.writeStringField("type", shown.type().toString());
  }

  private static void deployment(Diagrams.Deployment shown, JsonGenerator json) throws IOException {
    JsonText.strings("instances", shown.instances().stream().map(Instance::name).toList(), json);
  }

  private static void machine(StateMachine shown, JsonGenerator json) throws IOException {
    optional("class", shown.context(), json);
    json.writeNumberField("states", ModelReport.states(shown.regions()));
    json.writeNumberField("transitions", shown.transitions().size());
  }

  private static void interaction(Interaction shown, JsonGenerator json) throws IOException {
    json.writeNumberField("lifelines", shown.lifelines().size());
    json.writeNumberField("messages", shown.messages().size());
    JsonText.array("unclear", shown.unclear(), ModelJson::remark, json);
  }

  private static void remark(Diagnostic shown, JsonGenerator json) throws IOException {
    json.writeStringField("place", shown.place().toString());
    json.writeStringField("what", shown.message());
    json.writeStringField("reason", shown.hint());
  }

  private static void optional(String key, Optional<?> value, JsonGenerator json)
      throws IOException {
    if (value.isPresent()) {
      json.writeStringField(key, value.get().toString());
    }
  }
}
