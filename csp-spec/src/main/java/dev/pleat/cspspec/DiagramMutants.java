package dev.pleat.cspspec;

import dev.pleat.behaviour.Structure;
import dev.pleat.csp.Mutant;
import dev.pleat.csp.Script;
import dev.pleat.diagnostic.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The mutants of a diagram's script that are mistakes in the diagram: in a guard, a behaviour or a
 * target. The script repeats a guard for each configuration, and negates it for {@code else}, so
 * one mutant changes all the copies.
 */
final class DiagramMutants {
  private static final Pattern PROCESS = Pattern.compile("[\\w']++");
  private static final Pattern VERSION = Pattern.compile("'++\\d*+");

  /** What starts an alternative of a process, or the next process. */
  private static final Pattern BRANCH = Pattern.compile("\n  \\[] | =\n");

  /** A change, whichever copy it is made in. */
  private record Mistake(
      Place place, String description, String expression, int occurrence, List<Integer> arrows) {}

  /** The changes that look alike within the copy that starts at an offset. */
  private record Alike(int copy, String gist, String expression) {}

  private final Diagram diagram;
  private final Script script;
  private final int[] points;
  private final NavigableSet<Integer> branches = new TreeSet<>();
  private final NavigableMap<Integer, Integer> arrows = new TreeMap<>();
  private final Map<Alike, Integer> occurrences = new HashMap<>();

  DiagramMutants(Diagram diagram, Script script) {
    this.diagram = diagram;
    this.script = script;
    points = script.source().text().codePoints().toArray();
    // One char for each code point keeps the offsets.
    String narrow = script.source().text().replaceAll("[^\\x{0}-\\x{FFFF}]", "?");
    BRANCH.matcher(narrow).results().forEach(found -> branches.add(found.start()));
    script.prefixes().stream()
        .filter(site -> diagram.arrowOf(site) >= 0)
        .forEach(site -> arrows.put(site.offset(), diagram.arrowOf(site)));
  }

  /** Each with the indices of the arrows that it changes. */
  List<TransitionMutant> all() {
    Map<Mistake, List<Mutant.Edit>> copies = new LinkedHashMap<>();
    for (Mutant change : script.mutants()) {
      Mutant.Edit edit = change.edits().get(0);
      if (edit.start() < points.length - diagram.wording().plumbing()) {
        inPart(edit, change.gist())
            .or(() -> ofArrow(edit, change.gist()))
            .ifPresent(
                mistake -> copies.computeIfAbsent(mistake, unused -> new ArrayList<>()).add(edit));
      }
    }
    Map<List<Object>, Integer> uses = new HashMap<>();
    List<TransitionMutant> mutants = new ArrayList<>();
    copies.forEach(
        (mistake, edits) -> {
          int use = uses.merge(List.of(mistake.place, mistake.description), 1, Integer::sum);
          String description = mistake.description + (use == 1 ? "" : ", at place " + use);
          edits.sort(Comparator.comparingInt(Mutant.Edit::start));
          mutants.add(
              new TransitionMutant(
                  new Mutant(mistake.place, description, description, script.source(), edits),
                  mistake.arrows));
        });
    return mutants;
  }

  private Optional<Mistake> inPart(Mutant.Edit edit, String gist) {
    Place place = placeAt(edit.start());
    Optional<Diagram.Part> part = diagram.wording().partAt().apply(place);
    if (part.isEmpty()
        || IntStream.range(edit.start(), edit.end()).anyMatch(at -> !placeAt(at).equals(place))) {
      return Optional.empty();
    }
    int copy = edit.start();
    while (copy > 0 && placeAt(copy - 1).equals(place)) {
      copy--;
    }
    String expression = VERSION.matcher(textOf(edit)).replaceAll("");
    return Optional.of(
        new Mistake(
            part.get().place(),
            "in " + part.get().words() + ", " + gist,
            expression,
            occurrences.merge(new Alike(copy, gist, expression), 1, Integer::sum),
            part.get().arrows()));
  }

  /**
   * Another target, or an attribute that is cleared besides. The arrow is the first that fires in
   * the same alternative.
   */
  private Optional<Mistake> ofArrow(Mutant.Edit edit, String gist) {
    Integer branch = branches.floor(edit.start());
    Map.Entry<Integer, Integer> fired = branch == null ? null : arrows.ceilingEntry(branch);
    if (fired == null || fired.getKey() > edit.start()) {
      return Optional.empty();
    }
    Structure.Transition arrow = diagram.arrows().get(fired.getValue());
    Optional<String> right = stateCalledBy(textOf(edit));
    return stateCalledBy(edit.replacement())
        .filter(state -> right.isPresent() && !right.get().equals(state))
        .map(state -> " ends in " + state + " instead")
        .or(
            () ->
                Optional.of(" also sets " + textOf(edit) + " to 0")
                    .filter(unused -> gist.equals(textOf(edit) + " is set to 0")))
        .map(words -> new Mistake(arrow.place(), arrow + words, "", 1, List.of(fired.getValue())));
  }

  private Optional<String> stateCalledBy(String expression) {
    Matcher name = PROCESS.matcher(expression);
    return name.lookingAt()
        ? Optional.ofNullable(diagram.wording().states().get(name.group()))
        : Optional.empty();
  }

  private Place placeAt(int offset) {
    return script.source().place(offset, offset + 1);
  }

  private String textOf(Mutant.Edit edit) {
    return new String(points, edit.start(), edit.end() - edit.start());
  }
}
