package dev.pleat.model;

import java.util.List;

/** An enumeration, with its literals in order. */
public record Enumeration(String name, List<String> literals) {
  public Enumeration {
    literals = List.copyOf(literals);
  }
}
