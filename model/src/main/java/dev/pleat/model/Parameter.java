package dev.pleat.model;

/** A parameter of an operation. */
public record Parameter(String name, Type type) {
  @Override
  public String toString() {
    return Names.spell(name) + ": " + type;
  }
}
