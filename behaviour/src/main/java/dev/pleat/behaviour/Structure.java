package dev.pleat.behaviour;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Value;
import dev.pleat.model.planning.Picture;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What a specification is made of, as its author wrote it. Plans take their goals from it. */
public interface Structure {
  /**
   * An arrow of a state machine, or a prefix of a script.
   *
   * @param requirements the ids of those that it is tagged with
   */
  record Transition(
      Place place, String source, String target, String label, List<String> requirements) {
    @Override
    public String toString() {
      return source + " --> " + target + (label.isEmpty() ? "" : " : " + label);
    }
  }

  /**
   * The specification with one small change.
   *
   * @param transitions the indices of those whose guard, effect or target it changes
   * @param nearest the indices of a few transitions next to the change, the nearest first
   * @param specification loads it, and reports a mistake if the change has left it invalid
   */
  record Mutant(
      Place place,
      String description,
      List<Integer> transitions,
      List<Integer> nearest,
      Supplier<Specification> specification) {}

  /** Some mutants, out of so many in all. */
  record Mutants(List<Mutant> chosen, int all) {}

  /** Tells which transitions fire along a trace. For one thread. */
  interface Firings {
    int START = 0;

    /**
     * Where an exchange leads, or -1, and the indices of some transitions.
     *
     * @param sure those of which it has now become certain that they have fired, whatever the
     *     system chose unseen
     * @param possible those that may fire in the exchange
     */
    record Successor(int position, BitSet sure, BitSet possible) {}

    /** Follows an exchange. The first also takes what comes before all events. */
    Successor after(int position, List<Label> exchange);

    /** Whether each transition that may have fired so far has been told. */
    default boolean seesAll() {
      return true;
    }
  }

  List<Transition> transitions();

  Picture picture();

  /** The numbers and strings that it mentions, near which its behaviour may change. */
  List<Value> constants();

  Firings firings(int maxStates);

  /** The indices of the transitions that the text alone shows never to fire. */
  default BitSet unusedTransitions() {
    return new BitSet();
  }

  /** No trace has an event beyond this many different ones; empty if no bound is known. */
  default OptionalLong mostEvents() {
    return OptionalLong.empty();
  }

  /**
   * All the wanted mutants, or an even spread of so many. They belong to one thread.
   *
   * @param isWanted is given the transitions that a mutant changes
   */
  Mutants mutants(int most, Predicate<List<Integer>> isWanted);
}
