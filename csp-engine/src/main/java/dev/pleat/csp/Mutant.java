package dev.pleat.csp;

import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;

/**
 * A script with one small change, which need not leave it valid.
 *
 * @param description such as {@code x <= b becomes x < b}
 * @param replacement the expression for the code points of the original from start to before end
 */
public record Mutant(
    Place place, String description, SourceText original, int start, int end, String replacement) {

  /** The changed script, written anew at each call, under the original's name. */
  public SourceText source() {
    String text = original.text();
    return SourceText.of(
        original.name(),
        text.substring(0, text.offsetByCodePoints(0, start))
            + ("(" + replacement + ")")
            + text.substring(text.offsetByCodePoints(0, end)));
  }
}
