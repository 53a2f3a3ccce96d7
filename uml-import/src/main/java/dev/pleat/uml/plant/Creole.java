package dev.pleat.uml.plant;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sourceforge.plantuml.jaws.Jaws;
import net.sourceforge.plantuml.klimt.creole.Display;

/** Takes PlantUML's markup out of a text, and leaves what only looks like it, as in a guard. */
final class Creole {
  private static final Pattern TAG =
      Pattern.compile(
          "</?(?:[biusw]|plain|su[bp]|del|strike|font|color|back|size)>"
              + "|<(?:[usw]|font|color|back|size|img):[^<>]*>|<font [^<>]*>|<color #?\\w+>|<[&$][\\w-]+>");
  private static final Pattern EMPHASIS =
      Pattern.compile(
          "(?<!\\w)(\\*\\*|//|\"\"|__|~~|--)(?=[\\p{L}\\p{N}\\[*/<])(.{1,500}?)(?<=\\S)\\1(?![\\w(])");
  private static final Pattern CHARACTER =
      Pattern.compile("<U\\+(\\p{XDigit}{4,5})>|&#(\\d{1,6});");
  private static final Pattern ESCAPE = Pattern.compile("~([*/\"_\\[\\]<-])");

  private Creole() {}

  static String plain(Display display) {
    return Display.isNull(display) ? "" : plain(String.join("\n", display.asList()));
  }

  static String plain(String text) {
    String bare = TAG.matcher(text).replaceAll("").replace(Jaws.BLOCK_E1_NEWLINE, '\n');
    for (int nesting = 0; nesting < 3; nesting++) {
      bare = EMPHASIS.matcher(bare).replaceAll("$2");
    }
    return CHARACTER
        .matcher(ESCAPE.matcher(bare).replaceAll("$1"))
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    Character.toString(
                        found.group(1) == null
                            ? Integer.parseInt(found.group(2))
                            : Integer.parseInt(found.group(1), 16))))
        .replace('\u00a0', ' ')
        .strip();
  }
}
