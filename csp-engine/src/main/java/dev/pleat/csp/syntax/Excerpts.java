package dev.pleat.csp.syntax;

import dev.pleat.diagnostic.SourceText;
import java.util.HashMap;
import java.util.Map;

/** The texts of spans, each at a cost of its own length. */
public final class Excerpts {
  private final Map<SourceText, int[]> codePoints = new HashMap<>();

  public String of(Span span) {
    int[] all = codePoints.computeIfAbsent(span.source(), s -> s.text().codePoints().toArray());
    return new String(all, span.start(), span.end() - span.start());
  }

  /** The text of a span, with another text for a part of it. */
  public String replacing(Span whole, Span part, String replacement) {
    return of(new Span(whole.source(), whole.start(), part.start()))
        + replacement
        + of(new Span(whole.source(), part.end(), whole.end()));
  }

  /** CSPm with one space for each gap or comment. A string holds no comment. */
  public static String oneLine(String text) {
    return text.replaceAll("(\"(?:[^\"\\\\]|\\\\.)*+\")|--.*|(?s:\\{-\\s.*?-\\})", "$1")
        .replaceAll("\\s+", " ");
  }
}
