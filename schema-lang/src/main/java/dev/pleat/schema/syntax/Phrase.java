package dev.pleat.schema.syntax;

import dev.pleat.diagnostic.Place;
import java.util.List;
import java.util.Optional;

/** A schema expression as written. */
public sealed interface Phrase {
  Place place();

  /**
   * A call, an event or a name.
   *
   * @param path the parts between the dots; the first is a word or a wildcard
   * @param arguments empty if there are no parentheses
   */
  record Reference(
      Place place, List<Term> path, Optional<List<Term>> arguments, Optional<Demand> answer)
      implements Phrase {

    /** The only part of the path, if no arguments follow it. */
    public Optional<Term> alone() {
      return path.size() == 1 && arguments.isEmpty() ? Optional.of(path.get(0)) : Optional.empty();
    }
  }

  /** Parts joined by one operator. */
  record Chain(Place place, Operator operator, List<Phrase> parts) implements Phrase {}

  /** {@code A^{min..max}}, and {@code A?}. A bound is a numeral or a word. */
  record Loop(Place place, Phrase body, Place bounds, Term min, Term max) implements Phrase {}

  /** {@code for x in S where C : A}. */
  record For(Place place, List<Binding> bindings, Optional<Condition> condition, Phrase body)
      implements Phrase {}

  /** {@code A where C}. */
  record Where(Place place, Phrase body, Condition condition) implements Phrase {}

  /** {@code x in S}. */
  record Binding(Name name, Term domain) {}

  /** What joins the parts of a chain. */
  enum Operator {
    SEQUENCE,
    INTERLEAVING,
    CHOICE
  }

  /** What a call says of its answer. */
  sealed interface Demand {
    Place place();
  }

  /** {@code -> v}. */
  record Returns(Place place, Term value) implements Demand {}

  /** {@code o =} before the call, {@code may throw E} after it, or both. */
  record Open(Place place, Optional<Name> name, List<String> mayThrow) implements Demand {}

  /** {@code throws E}. */
  record Throws(Place place, String exception) implements Demand {}
}
