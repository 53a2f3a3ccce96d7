package dev.pleat.schema;

import java.util.List;
import java.util.Optional;

/** A channel of the specification. */
public record Channel(String name, List<Field> fields) {
  /** One field of a channel. Its values are CSPm text, spaced as in {@code <1, 2>}. */
  public interface Field {
    /**
     * Every value in order, or empty if there is no end to them.
     *
     * @throws dev.pleat.diagnostic.InvalidInputException if the type cannot be evaluated
     */
    Optional<List<String>> values();

    /** Whether the text is one whole value of the field. Any text may be asked about. */
    boolean admits(String cspmText);

    /** The type, as a message should show it. */
    String type();
  }
}
