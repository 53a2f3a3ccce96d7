package dev.pleat.uml.machine;

import dev.pleat.model.Attribute;
import dev.pleat.model.Parameter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The script's variables. An attribute gains a prime with each assignment, as let is recursive. */
final class Variables {
  final Map<String, Attribute> attributes = new LinkedHashMap<>();
  final Optional<String> self;
  final String result;
  private final Identifiers identifiers;
  private final Map<String, String> ofAttribute = new HashMap<>();
  private final Map<String, String> ofParameter = new HashMap<>();

  Variables(List<Attribute> attributes, Setting setting, Identifiers identifiers) {
    this.identifiers = identifiers;
    attributes.forEach(each -> this.attributes.put(each.name(), each));
    self = setting.className().map(name -> identifiers.fresh("self"));
    result = identifiers.fresh("result");
  }

  String attribute(String name, Run run) {
    return ofAttribute.computeIfAbsent(name, identifiers::fresh)
        + "'".repeat(run.versions.getOrDefault(name, 0));
  }

  String parameter(Input input, int index) {
    List<String> names = input.parameters().stream().map(Parameter::name).toList();
    String name = names.get(index);
    return ofParameter.computeIfAbsent(
        names.indexOf(name) == index ? name : name + index, identifiers::fresh);
  }

  /** The start of an event of this copy. */
  String event(String channel) {
    return channel + self.map(name -> "." + name).orElse("");
  }
}
