package dev.pleat.campaign;

import dev.pleat.model.Waypoint;
import dev.pleat.schema.Schema;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;

/** The purposes of one schema that are to be listed or given tests. */
public final class SelectedPurposes {
  private final Schema schema;
  private final int size;
  private final int longest;
  private final int scenarios;
  private final IntFunction<Iterator<List<Waypoint>>> listing;
  private final List<String> stages;

  SelectedPurposes(
      Schema schema,
      int size,
      int longest,
      IntFunction<Iterator<List<Waypoint>>> listing,
      List<String> stages,
      int scenarios) {
    this.scenarios = scenarios;
    this.schema = schema;
    this.size = size;
    this.longest = longest;
    this.listing = listing;
    this.stages = List.copyOf(stages);
  }

  static SelectedPurposes none(Schema schema, List<String> stages) {
    return new SelectedPurposes(schema, 0, 1, index -> Collections.emptyIterator(), stages, 1);
  }

  /** The same purposes, each to get tests for up to this many scenarios. */
  public SelectedPurposes withScenarios(int count) {
    return new SelectedPurposes(schema, size, longest, listing, stages, count);
  }

  int scenarios() {
    return scenarios;
  }

  public Schema schema() {
    return schema;
  }

  public int size() {
    return size;
  }

  int longest() {
    return longest;
  }

  /** In words, the family's size and what each stage of the selection left of it. */
  public List<String> stages() {
    return stages;
  }

  /** The purposes from this index on; it may go past the size. Threads may each list a stretch. */
  public Iterator<List<Waypoint>> from(int index) {
    return listing.apply(index);
  }
}
