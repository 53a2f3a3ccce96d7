package dev.pleat.uml.machine;

import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.Place;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the translation had to leave open, each said once. */
final class Warnings {
  private final Set<Diagnostic> found = new LinkedHashSet<>();

  void add(Place place, String message, String hint) {
    found.add(new Diagnostic(place, Code.oneLine(message), hint));
  }

  List<Diagnostic> inFileOrder() {
    return found.stream().sorted(Comparator.comparingInt(each -> each.place().line())).toList();
  }
}
