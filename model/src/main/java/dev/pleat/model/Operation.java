package dev.pleat.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/**
 * An operation as one class declares it.
 *
 * @param result empty for a void operation
 */
public record Operation(
    String owner, String name, List<Parameter> parameters, Optional<Type> result) {
  public Operation {
    parameters = List.copyOf(parameters);
  }

  public List<Type> parameterTypes() {
    return parameters.stream().map(Parameter::type).toList();
  }

  /** Whether one would override the other. */
  public boolean hasSignatureOf(Operation other) {
    return name.equals(other.name) && parameterTypes().equals(other.parameterTypes());
  }

  @Override
  public String toString() {
    return Names.spell(name)
        + parameters.stream().map(Parameter::toString).collect(joining(", ", "(", ")"))
        + result.map(type -> ": " + type).orElse("");
  }
}
