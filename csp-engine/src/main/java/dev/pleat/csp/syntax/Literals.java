package dev.pleat.csp.syntax;

import dev.pleat.csp.value.Row;
import dev.pleat.csp.value.Scalar;
import dev.pleat.csp.value.Value;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;

/** The values of numbers, booleans, characters and strings. The escapes are Haskell's. */
final class Literals {
  private static final String LETTERS = "abfnrtv\\\"'";
  private static final String MEANINGS = "\007\b\f\n\r\t\013\\\"'";
  private static final List<String> CONTROLS =
      List.of(
          ("NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB"
                  + " CAN EM SUB ESC FS GS RS US SP")
              .split(" ", -1));
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\([0-9]{1,20}|x\\p{XDigit}{1,20}|o[0-7]{1,20}|\\^[@-_]|DEL|"
              + String.join("|", CONTROLS)
              + "|.)");

  private Literals() {}

  static Value of(Token token) {
    String text = token.getText();
    if (token.getType() == CspmLexer.BOOLEAN) {
      return Scalar.of(Boolean.parseBoolean(text));
    }
    if (token.getType() == CspmLexer.NUMBER) {
      return integer(text, Span.of(token));
    }
    Value[] characters =
        Arrays.stream(codePoints(token))
            .mapToObj(c -> new Scalar(Value.Kind.CHARACTER, c))
            .toArray(Value[]::new);
    if (token.getType() == CspmLexer.STRING) {
      return Row.sequence(characters);
    }
    if (characters.length != 1) {
      throw Span.of(token).error("expected one character", "a string goes between double quotes");
    }
    return characters[0];
  }

  static Value integer(String digits, Span span) {
    try {
      return Scalar.of(Long.parseLong(digits));
    } catch (NumberFormatException e) {
      throw span.error("the integer does not fit in 64 bits", "");
    }
  }

  /** The characters between a token's quotes. */
  static int[] codePoints(Token token) {
    String text = token.getText();
    return ESCAPE
        .matcher(text.substring(1, text.length() - 1))
        .replaceAll(escape -> Matcher.quoteReplacement(meaning(escape.group(1), token)))
        .codePoints()
        .toArray();
  }

  private static String meaning(String escape, Token token) {
    if (escape.equals("&")) {
      return "";
    }
    int code = code(escape);
    if (!Character.isValidCodePoint(code)) {
      throw Span.of(token).error("\\" + escape + " is no character", "a backslash is written \\\\");
    }
    return Character.toString(code);
  }

  private static int code(String escape) {
    char first = escape.charAt(0);
    if (first >= '0' && first <= '9') {
      return number(escape, 10);
    }
    if (escape.length() == 1) {
      return LETTERS.indexOf(first) < 0 ? -1 : MEANINGS.charAt(LETTERS.indexOf(first));
    }
    return switch (first) {
      case 'x' -> number(escape.substring(1), 16);
      case 'o' -> number(escape.substring(1), 8);
      case '^' -> escape.charAt(1) - '@';
      default -> escape.equals("DEL") ? 127 : CONTROLS.indexOf(escape);
    };
  }

  private static int number(String digits, int radix) {
    BigInteger number = new BigInteger(digits, radix);
    return number.bitLength() < Integer.SIZE ? number.intValue() : -1;
  }
}
