package dev.pleat.schema.syntax;

import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.model.Names;
import java.util.Locale;
import org.antlr.v4.runtime.Token;

/** Explains a malformed token. Many come from a word processor, or from another language. */
final class LexicalErrors {
  private static final String CURLY_QUOTES = "“”„‟«»‘’‚‛″";

  private LexicalErrors() {}

  static Diagnostic explain(SourceText source, Token token) {
    String text = token.getText();
    Place place = Tokens.place(source, token, token);
    if (text.startsWith("/*")) {
      return new Diagnostic(place, "this comment is never closed", "end it with */");
    }
    if (text.startsWith("\"")) {
      boolean curly = text.chars().anyMatch(c -> CURLY_QUOTES.indexOf(c) >= 0);
      return new Diagnostic(
          place,
          "this string is not closed on its line",
          curly ? "a curly quote does not close it; use a straight \"" : "end it with \"");
    }
    if (text.startsWith("`")) {
      return new Diagnostic(place, "this name is not closed on its line", "end it with `");
    }
    if (text.matches("[0-9]+")) {
      return new Diagnostic(
          place,
          "this looks like a number with a comma between its thousands",
          "leave out the comma, or put a space after it if these are two numbers");
    }
    if (text.charAt(0) >= '0' && text.charAt(0) <= '9') {
      return new Diagnostic(
          place,
          "'" + text + "' is neither a number nor a name",
          "write a number in plain digits, and such a name between backticks");
    }
    if (text.equals("--") || text.equals("#")) {
      return new Diagnostic(place, "'" + text + "' has no meaning here", "comments start with //");
    }
    int[] characters = text.codePoints().toArray();
    int at = firstStray(characters);
    int start = token.getStartIndex() + at;
    return strayCharacter(source.place(start, start + 1), characters[at]);
  }

  private static int firstStray(int[] characters) {
    for (int i = 0; i < characters.length; i++) {
      String name = (i == 0 ? "" : "a") + Character.toString(characters[i]);
      if (!Names.spell(name).equals(name)) {
        return i;
      }
    }
    return 0;
  }

  private static Diagnostic strayCharacter(Place place, int character) {
    if (CURLY_QUOTES.indexOf(character) >= 0) {
      return new Diagnostic(
          place, "this is a curly quote, as word processors write them", "use a straight \"");
    }
    String hint =
        switch (Character.toString(character)) {
          case "‐", "‑", "‒", "–", "—", "−" -> "write a plain -";
          case "…", "‥" -> "a range is written 1..5";
          case "→", "⟶", "⇒" -> "write ->";
          case "‖", "∥" -> "write ||";
          case "∗", "×" -> "write *";
          case "'" -> "strings go between double quotes";
          case "+" -> "a loop has bounds, as in ^{1..3}";
          default ->
              Character.getType(character) == Character.FORMAT
                  ? "it is invisible; delete it"
                  : "a name that holds it goes between backticks";
        };
    String shown =
        character > ' ' && character <= '~'
            ? "'" + (char) character + "'"
            : String.format(Locale.ROOT, "the character U+%04X%s", character, called(character));
    return new Diagnostic(place, shown + " has no meaning here", hint);
  }

  private static String called(int character) {
    String name = Character.getName(character);
    return name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")";
  }
}
