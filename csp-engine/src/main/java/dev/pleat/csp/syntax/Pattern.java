package dev.pleat.csp.syntax;

import dev.pleat.csp.value.Value;
import java.util.List;

/** What a parameter, a generator or an input matches. */
public sealed interface Pattern {

  /** {@code _}. */
  record Wildcard() implements Pattern {}

  /** Matches anything, and names it. */
  record Variable(Binder binder) implements Pattern {}

  /** A number, boolean, character or string. */
  record Constant(Value value) implements Pattern {}

  /** A channel or constructor. */
  record Tag(Binder binder) implements Pattern {}

  /** A tuple, a sequence or a set with exactly these items. */
  record Items(Value.Kind kind, List<Pattern> items) implements Pattern {}

  /** {@code a.b.c}. */
  record Dots(List<Pattern> parts) implements Pattern {}

  /** {@code <a> ^ rest ^ <b>}. A length is -1 for the one part that takes what is left. */
  record Concatenation(List<Pattern> parts, List<Integer> lengths) implements Pattern {}

  /** {@code left @@ right}. */
  record Both(Pattern left, Pattern right) implements Pattern {}
}
