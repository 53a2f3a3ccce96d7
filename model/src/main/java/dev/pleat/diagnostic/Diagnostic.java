package dev.pleat.diagnostic;

/**
 * A user's mistake: where it is, its cause, and the fix if one is known.
 *
 * @param hint the fix or the nearest name; empty if there is none
 */
public record Diagnostic(Place place, String message, String hint) {
  private static final int CONTEXT = 100;

  public Diagnostic(Place place, String message) {
    this(place, message, "");
  }

  /** The place and cause, then the line with a caret and the hint. */
  public String render() {
    String head = place + ": " + message;
    if (place.lineText().isEmpty()) {
      return hint.isEmpty() ? head : head + "\n    " + hint;
    }
    int start = place.column() - 1;
    int end = start + Math.max(1, Math.min(place.length(), CONTEXT));
    String before = (start > CONTEXT ? "..." : "") + place.slice(start - CONTEXT, start);
    String rest = place.slice(start, end + CONTEXT);
    String cut = place.slice(end + CONTEXT, end + CONTEXT + 1).isEmpty() ? "" : "...";
    String number = "   " + place.line();
    return String.join(
        "\n",
        head,
        number + " | " + (before + rest + cut).replaceAll("[\\p{Cc}&&[^\t]]", "?"),
        (" ".repeat(number.length())
                + " | "
                + before.replaceAll("[^\t]", " ")
                + "^".repeat(end - start)
                + " "
                + hint)
            .stripTrailing());
  }
}
