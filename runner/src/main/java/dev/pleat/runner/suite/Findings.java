package dev.pleat.runner.suite;

import dev.pleat.runner.Deviation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts the tests of one verdict, and groups them by their deviation in bounded memory. */
final class Findings {
  private static final int MAX_GROUPS = 1_000;
  private static final int IDS_KEPT = 4;

  private final Map<Object, Finding> groups = new LinkedHashMap<>();
  private long tests;

  void add(String id, Deviation deviation) {
    tests++;
    Object signature = deviation.signature();
    Finding known =
        groups.getOrDefault(signature, new Finding(deviation, 0, List.of(), Optional.empty()));
    if (known.tests() > 0 || groups.size() < MAX_GROUPS) {
      List<String> ids = new ArrayList<>(known.firstIds());
      if (ids.size() < IDS_KEPT) {
        ids.add(id);
      }
      groups.put(
          signature, new Finding(known.deviation(), known.tests() + 1, ids, Optional.empty()));
    }
  }

  long tests() {
    return tests;
  }

  List<Finding> groups() {
    return List.copyOf(groups.values());
  }
}
