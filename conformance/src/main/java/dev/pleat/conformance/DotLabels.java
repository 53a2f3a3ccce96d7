package dev.pleat.conformance;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The inputs and outputs in an edge's label. */
final class DotLabels {
  private static final Pattern ROW =
      Pattern.compile("<td[^>]*>([^<]*)</td>\\s*<td[^>]*>/</td>\\s*<td[^>]*>([^<]*)</td>");
  private static final Pattern ENTITY =
      Pattern.compile("&(amp|lt|gt|quot|apos|#[0-9]{1,6}|#x\\p{XDigit}{1,5});");
  private static final Map<String, String> ENTITIES =
      Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'");

  record Pair(String input, String output) {}

  private DotLabels() {}

  /**
   * {@code in/out}; or in HTML, rows of a table, or {@code in | in<br/>out}. Empty if it is none of
   * these.
   */
  static List<Pair> read(String label, boolean isHtml) {
    if (isHtml && label.contains("<table")) {
      return ROW.matcher(label).results().map(row -> pair(row.group(1), row.group(2))).toList();
    }
    String[] lines = label.split("<br\\s*/>", 2);
    if (isHtml && lines.length == 2) {
      return Stream.of(lines[0].split(" \\| ", -1)).map(input -> pair(input, lines[1])).toList();
    }
    String[] parts = label.split("/", 2);
    return parts.length == 2 && !parts[0].isBlank() ? List.of(pair(parts[0], parts[1])) : List.of();
  }

  private static Pair pair(String input, String output) {
    return new Pair(plain(input), plain(output));
  }

  private static String plain(String text) {
    return ENTITY
        .matcher(text)
        .replaceAll(
            found -> {
              String name = found.group(1);
              return Matcher.quoteReplacement(
                  name.startsWith("#")
                      ? Character.toString(
                          name.startsWith("#x")
                              ? Integer.parseInt(name.substring(2), 16)
                              : Integer.parseInt(name.substring(1)))
                      : ENTITIES.getOrDefault(name, ""));
            })
        .strip();
  }
}
