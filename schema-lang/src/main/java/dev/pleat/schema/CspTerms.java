package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.model.CspSpelling;
import dev.pleat.schema.syntax.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Reads terms as the CSPm text of an event's fields, spelled one way however they were typed. */
final class CspTerms {
  private static final Pattern INTEGER = Pattern.compile("-?[0-9]+");

  private CspTerms() {}

  /** The terms between an event's dots, where {@code 1.5} counts as two. */
  static List<Term> components(List<Term> terms) {
    List<Term> components = new ArrayList<>();
    for (Term term : terms) {
      if (term instanceof Term.Numeral numeral) {
        for (String digits : numeral.digits().split("\\.", -1)) {
          components.add(new Term.Numeral(numeral.place(), digits));
        }
      } else {
        components.add(term);
      }
    }
    return components;
  }

  /**
   * The text of the terms, with dots between them. {@code null} is the null reference, unless the
   * field has a value that is itself spelled so.
   */
  static String text(List<Term> parts, Channel.Field field) {
    String usual = join(parts, "", ".", "", CspSpelling.NULL);
    String asWritten = join(parts, "", ".", "", "null");
    return !asWritten.equals(usual) && field.admits(asWritten) ? asWritten : usual;
  }

  private static String text(Term term, String nullText) {
    if (term instanceof Term.Numeral numeral) {
      return numeral.digits().contains(".")
          ? join(components(List.of(term)), "", ".", "", nullText)
          : new BigInteger(numeral.digits()).toString();
    }
    if (term instanceof Term.Quoted quoted) {
      return CspSpelling.string(quoted.cspText());
    }
    if (term instanceof Term.Char character) {
      return character.literal();
    }
    if (term instanceof Term.Word word) {
      String name = word.name().text();
      if (word.inBackticks()) {
        return CspSpelling.name(name);
      }
      return switch (name) {
        case "null" -> nullText;
        case "True" -> "true";
        case "False" -> "false";
        default -> name;
      };
    }
    if (term instanceof Term.Dotted dotted) {
      return join(dotted.parts(), "", ".", "", nullText);
    }
    if (term instanceof Term.Bracketed brackets) {
      List<Term> items = brackets.items();
      return switch (brackets.open()) {
        case '{' -> join(items, "{", ", ", "}", nullText);
        case '(' ->
            items.size() == 1
                ? text(items.get(0), nullText)
                : join(items, "(", ", ", ")", nullText);
        default -> join(items, "<", ", ", ">", nullText);
      };
    }
    throw new InvalidInputException(
        term.place(), "expected a single value here", "a 'values' line says what '*' stands for");
  }

  /** Integers by size, then other texts by their characters. */
  static int compare(String a, String b) {
    boolean aIsInteger = INTEGER.matcher(a).matches();
    boolean bIsInteger = INTEGER.matcher(b).matches();
    int order =
        aIsInteger && bIsInteger
            ? new BigInteger(a).compareTo(new BigInteger(b))
            : Boolean.compare(bIsInteger, aIsInteger);
    return order != 0 ? order : a.compareTo(b);
  }

  private static String join(
      List<Term> items, String open, String separator, String close, String nullText) {
    StringJoiner joined = new StringJoiner(separator, open, close);
    for (Term item : items) {
      joined.add(text(item, nullText));
    }
    return joined.toString();
  }
}
