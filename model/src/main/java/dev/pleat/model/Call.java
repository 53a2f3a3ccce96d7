package dev.pleat.model;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** One operation called on one instance with given arguments. */
public record Call(Instance instance, Operation operation, List<Value> arguments) {
  public Call {
    arguments = List.copyOf(arguments);
  }

  @Override
  public String toString() {
    return instance
        + "."
        + Names.spell(operation.name())
        + arguments.stream().map(Value::toString).collect(joining(", ", "(", ")"));
  }
}
