package dev.pleat.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How names and values are written in CSPm events. The output is ASCII, for any checker. */
public final class CspSpelling {
  /** The constructor that stands for null, since {@code null} is a built-in function. */
  public static final String NULL = "Null";

  private static final Set<String> RESERVED =
      Set.of(
          "and",
          "assert",
          "channel",
          "datatype",
          "else",
          "endmodule",
          "exports",
          "external",
          "false",
          "False",
          "if",
          "include",
          "instance",
          "let",
          "module",
          "nametype",
          "not",
          "null",
          "or",
          "subtype",
          "then",
          "Timed",
          "transparent",
          "true",
          "True",
          "within",
          "STOP",
          "SKIP",
          "Int",
          "Bool",
          "Char",
          "Events",
          "Proc",
          NULL);

  // An underscore that looks like the start of an escape is escaped too, so no two names meet.
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("^[^A-Za-z]|[^A-Za-z0-9_]|_(?=u\\p{XDigit}{4})");

  private static final Pattern ESCAPE = Pattern.compile("_u(\\p{XDigit}{4})");

  private CspSpelling() {}

  /** The inverse of {@link #name}. */
  public static String nameOf(String identifier) {
    String unprimed = identifier.replaceFirst("'$", "");
    if (RESERVED.contains(unprimed)) {
      return unprimed;
    }
    return ESCAPE
        .matcher(identifier.replaceFirst("^x(?=x*_u\\p{XDigit}{4})", ""))
        .replaceAll(
            found ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
  }

  /** An identifier: {@code mesa 1} is {@code mesa_u00201}, and a keyword gains a prime. */
  public static String name(String name) {
    if (RESERVED.contains(name)) {
      return name + "'";
    }
    String escaped =
        NEEDS_ESCAPE
            .matcher(name)
            .replaceAll(
                found ->
                    found
                        .group()
                        .chars()
                        .mapToObj(c -> String.format("_u%04x", c))
                        .collect(joining()));
    // An identifier starts with a letter.
    return escaped.replaceFirst("^(?=x*_u\\p{XDigit}{4})", "x");
  }

  /** CSPm has no decimals, so a decimal is the string of its digits. */
  public static String value(Value value) {
    if (value instanceof Value.Symbol symbol) {
      return name(symbol.name());
    }
    if (value instanceof Value.Ref ref) {
      return name(ref.name());
    }
    if (value instanceof Value.Text text) {
      return string(text.value());
    }
    if (value instanceof Value.Decimal decimal) {
      return string(decimal.toString());
    }
    if (value instanceof Value.Sequence sequence) {
      return sequence.items().stream().map(CspSpelling::value).collect(joining(", ", "<", ">"));
    }
    return value instanceof Value.Null ? NULL : value.toString();
  }

  /** A set of CSPm texts. A brace straight before a minus sign would open a comment. */
  public static String set(List<String> members) {
    String inside = String.join(", ", members);
    return (inside.startsWith("-") ? "{ " : "{") + inside + "}";
  }

  /** A string literal, with Haskell's escapes as CSPm has them. */
  public static String string(String text) {
    StringBuilder literal = new StringBuilder("\"");
    boolean afterNumber = false;
    for (int c : text.codePoints().toArray()) {
      // A digit straight after a numeric escape would lengthen it, so it is escaped as well.
      afterNumber = c < ' ' || c > '~' || (afterNumber && c >= '0' && c <= '9');
      if (afterNumber) {
        literal.append('\\').append(c);
      } else {
        literal.append(c == '"' || c == '\\' ? "\\" : "").append((char) c);
      }
    }
    return literal.append('"').toString();
  }
}
