package dev.pleat.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a field of an event back into a value: the inverse of {@link CspSpelling#value}. */
public final class CspValueReader {
  private static final Pattern INTEGER = Pattern.compile("-?[0-9]+");
  private static final Pattern DECIMAL = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-9]+|.)");

  private CspValueReader() {}

  /**
   * The value that a canonical CSPm text stands for. A tuple is read as a list, and whatever else
   * has no counterpart as a symbol.
   *
   * @param type tells a decimal from a string, and the empty string from the empty list
   */
  public static Value read(String text, Type type) {
    if (INTEGER.matcher(text).matches()) {
      return new Value.Int(new BigInteger(text));
    }
    if (text.equals("<>") || text.equals("\"\"")) {
      boolean isText =
          type == Type.Primitive.STRING
              || (text.startsWith("\"") && !(type instanceof Type.ListOf));
      return isText ? new Value.Text("") : new Value.Sequence(List.of());
    }
    if (text.startsWith("\"")) {
      String content = unescape(text.substring(1, text.length() - 1));
      return type == Type.Primitive.DECIMAL && DECIMAL.matcher(content).matches()
          ? new Value.Decimal(new BigDecimal(content))
          : new Value.Text(content);
    }
    if (text.startsWith("<") || text.startsWith("(")) {
      Type item = type instanceof Type.ListOf list ? list.item() : Type.Primitive.ANY;
      return new Value.Sequence(items(text).stream().map(each -> read(each, item)).toList());
    }
    return switch (text) {
      case "true", "false" -> new Value.Bool(text.equals("true"));
      case CspSpelling.NULL -> new Value.Null();
      default -> new Value.Symbol(CspSpelling.nameOf(text));
    };
  }

  private static String unescape(String content) {
    return ESCAPE
        .matcher(content)
        .replaceAll(
            found -> {
              String escaped = found.group(1);
              return Matcher.quoteReplacement(
                  Character.isDigit(escaped.charAt(0))
                      ? Character.toString(Integer.parseInt(escaped))
                      : escaped);
            });
  }

  /** The texts between the outer brackets, split at the commas that are not nested or quoted. */
  private static List<String> items(String text) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = 1;
    boolean quoted = false;
    for (int i = 1; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quoted) {
        i += c == '\\' ? 1 : 0;
        quoted = c != '"';
      } else if (c == '"') {
        quoted = true;
      } else if (depth == 0 && (c == ',' || i == text.length() - 1)) {
        items.add(text.substring(start, i).strip());
        start = i + 1;
      } else {
        depth += "<({".indexOf(c) >= 0 ? 1 : ">)}".indexOf(c) >= 0 ? -1 : 0;
      }
    }
    return items;
  }
}
