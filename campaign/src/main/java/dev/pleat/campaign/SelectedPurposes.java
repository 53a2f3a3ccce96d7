package dev.pleat.campaign;

import dev.pleat.diagnostic.LimitException;
import dev.pleat.expander.Family;
import dev.pleat.model.Waypoint;
import dev.pleat.schema.Schema;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;

/** The purposes of one schema that are to be listed or given tests. */
public final class SelectedPurposes {
  /** The most purposes that one schema may give. */
  public static final int MAX_SIZE = 10_000_000;

  private final Schema schema;
  private final Family family;

  /**
   * Selects a whole family.
   *
   * @throws LimitException if it is too large
   */
  public SelectedPurposes(Schema schema, Family family) {
    if (family.size().compareTo(BigInteger.valueOf(MAX_SIZE)) > 0) {
      throw new LimitException(
          schema.place(),
          "schema '%s' has %s purposes, past the limit of %s"
              .formatted(schema.name(), Figures.of(family.size()), Figures.of(MAX_SIZE)),
          "tighten it, or pick another with --schema");
    }
    this.schema = schema;
    this.family = family;
  }

  public Schema schema() {
    return schema;
  }

  public int size() {
    return family.size().intValueExact();
  }

  int longest() {
    return family.sizeByLength().lastKey();
  }

  /** The purposes from this index on. Threads may each list a stretch. */
  public Iterator<List<Waypoint>> from(int index) {
    return family.from(BigInteger.valueOf(index));
  }
}
