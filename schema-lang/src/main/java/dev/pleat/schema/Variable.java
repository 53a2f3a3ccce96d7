package dev.pleat.schema;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Value;
import java.util.List;

/** A variable of a {@code for}. Its place tells it from another of the same name. */
public record Variable(Place place, String name, Domain domain) {

  /** The values that a variable may take. There is at least one. */
  public sealed interface Domain {}

  /** The integers from one to the other. It may be far too wide to list. */
  public record Range(long from, long to) implements Domain {}

  /** Distinct values. */
  public record Listed(List<Value> values) implements Domain {}

  @Override
  public boolean equals(Object object) {
    return object instanceof Variable other && place.equals(other.place);
  }

  @Override
  public int hashCode() {
    return 31 * place.line() + place.column();
  }
}
