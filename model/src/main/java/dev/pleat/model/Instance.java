package dev.pleat.model;

/** A named object of a class. */
public record Instance(String name, String className) {
  @Override
  public String toString() {
    return Names.spell(name);
  }
}
