package dev.pleat.model;

import java.util.List;

/** A class or an interface, with the members that it declares itself. */
public record ModelClass(
    String name, List<String> supertypes, List<Attribute> attributes, List<Operation> operations) {
  public ModelClass {
    supertypes = List.copyOf(supertypes);
    attributes = List.copyOf(attributes);
    operations = List.copyOf(operations);
  }
}
