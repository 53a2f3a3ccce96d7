package dev.pleat.schema.syntax;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what stands between quotes or backticks. */
final class Escapes {
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([0-9]{1,7})|(.))", Pattern.DOTALL);
  private static final String LETTERS = "nrtbf\\/\"'`";
  private static final String MEANINGS = "\n\r\t\b\f\\/\"'`";

  private Escapes() {}

  /** The text of a literal with JSON's escapes, and with CSPm's decimal codes if asked. */
  static String decode(String literal, Place place, boolean decimalCodes) {
    return ESCAPE
        .matcher(inside(literal))
        .replaceAll(escape -> Matcher.quoteReplacement(meaning(escape, place, decimalCodes)));
  }

  /** The text of a literal in which a backslash is itself, except before a quote. */
  static String verbatim(String literal) {
    return inside(literal).replace("\\\"", "\"");
  }

  private static String inside(String literal) {
    return literal.substring(1, literal.length() - 1);
  }

  private static String meaning(MatchResult escape, Place place, boolean decimalCodes) {
    if (escape.group(1) != null) {
      return Character.toString(Integer.parseInt(escape.group(1), 16));
    }
    if (escape.group(2) != null) {
      int code = Integer.parseInt(escape.group(2));
      if (decimalCodes && Character.isValidCodePoint(code)) {
        return Character.toString(code);
      }
    } else if (LETTERS.contains(escape.group(3))) {
      return String.valueOf(MEANINGS.charAt(LETTERS.indexOf(escape.group(3))));
    }
    throw new InvalidInputException(
        place, "'" + escape.group() + "' is not an escape", "write \\\\ for a backslash");
  }
}
