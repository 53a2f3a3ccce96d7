package dev.pleat.campaign;

import dev.pleat.model.Waypoint;
import dev.pleat.schema.Schema;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.Totals;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What became of one schema's purposes. */
public final class SchemaSummary {
  private static final int MAX_DEAD_PREFIXES = 10_000;

  private final Schema schema;
  private final Map<List<Waypoint>, Long> deadPrefixes = new LinkedHashMap<>();
  private Totals totals = Totals.NONE;

  SchemaSummary(Schema schema) {
    this.schema = schema;
  }

  public Schema schema() {
    return schema;
  }

  public Totals totals() {
    return totals;
  }

  /**
   * The first prefixes that end in a waypoint that cannot be met, and how many purposes have each.
   */
  public Map<List<Waypoint>, Long> deadPrefixes() {
    return Collections.unmodifiableMap(deadPrefixes);
  }

  void add(List<Waypoint> purpose, Outcome outcome) {
    totals = totals.plus(outcome);
    if (outcome instanceof Outcome.Infeasible infeasible) {
      addDead(purpose.subList(0, infeasible.at() + 1), 1);
    }
  }

  void add(SchemaSummary later) {
    totals = totals.plus(later.totals);
    later.deadPrefixes.forEach(this::addDead);
  }

  private void addDead(List<Waypoint> prefix, long purposes) {
    if (deadPrefixes.size() < MAX_DEAD_PREFIXES || deadPrefixes.containsKey(prefix)) {
      deadPrefixes.merge(prefix, purposes, Long::sum);
    }
  }
}
