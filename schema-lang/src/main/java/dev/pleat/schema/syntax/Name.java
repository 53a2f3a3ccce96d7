package dev.pleat.schema.syntax;

import dev.pleat.diagnostic.Place;
import java.text.Normalizer;

/** A name without its backticks, in the form in which names compare. */
public record Name(Place place, String text) {
  public Name {
    text = normal(text);
  }

  /** Unicode's NFC, so that an accent is the same however it was typed. */
  public static String normal(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}
