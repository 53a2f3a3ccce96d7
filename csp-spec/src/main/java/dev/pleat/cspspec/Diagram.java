package dev.pleat.cspspec;

import dev.pleat.behaviour.Structure;
import dev.pleat.csp.Site;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.model.planning.Picture;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Ties a script to the state machine that it was made from, so that messages can speak of the
 * diagram.
 *
 * @param probed the specification, with a loop on the channel {@code probe} in each stable state
 * @param state puts a probe's fields into words, such as {@code left is in Locked}
 * @param fired the hidden channel on which the script gives the number of each arrow that it takes
 * @param fieldTypes the model's types for the fields of each channel
 * @param wording says in the diagram's terms what a change to the script means
 * @param takesTurns whether its machines share data or signal, so that each state holds them all
 */
public record Diagram(
    SourceText probed,
    String probe,
    Function<List<Value>, String> state,
    String fired,
    List<Structure.Transition> arrows,
    Map<String, List<Type>> fieldTypes,
    Picture picture,
    Wording wording,
    boolean takesTurns) {
  /**
   * A guard or a behaviour, such as {@code the guard [n < 5]}, and the indices of the arrows that
   * it is part of.
   */
  public record Part(String words, Place place, List<Integer> arrows) {}

  /**
   * What mutants of the script are made from.
   *
   * @param script the same script, with each guard as a condition of its own
   * @param plumbing how many of its last characters stand for nothing in the diagram
   * @param partAt the part that a place in the script stands for, if any
   * @param states for each process in which a machine rests, its active states
   */
  public record Wording(
      Supplier<SourceText> script,
      int plumbing,
      Function<Place, Optional<Part>> partAt,
      Map<String, String> states) {}

  /** The index of the arrow that a prefix stands for, or -1. */
  int arrowOf(Site site) {
    String mark = fired + ".";
    return site.text().startsWith(mark)
        ? Integer.parseInt(site.text().substring(mark.length()))
        : -1;
  }
}
