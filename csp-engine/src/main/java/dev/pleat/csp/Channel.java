package dev.pleat.csp;

import java.util.List;
import java.util.Optional;

/** A channel of a script, with the type of each of its fields. */
public record Channel(String name, List<Field> fields) {

  /** The type of one field. It is evaluated when first asked about. */
  public interface Field {
    /** CSPm texts in order; empty if the type is infinite or has over 1,000,000 values. */
    Optional<List<String>> values();

    /** Whether the text is a value of this type; false too if it is no value at all. */
    boolean admits(String cspmText);

    /** The type as the script writes it, for messages. */
    String type();
  }
}
