package dev.pleat.diagnostic;

/**
 * A stretch of one line of a user's file. Lines and columns count code points from 1; line 0 is the
 * file as a whole.
 *
 * @param lineText the whole line, or empty if it is not at hand
 */
public record Place(String file, int line, int column, int length, String lineText) {

  public static Place ofFile(String file) {
    return new Place(file, 0, 0, 0, "");
  }

  /** The text at this place. */
  public String excerpt() {
    return slice(column - 1, column - 1 + length);
  }

  /** The code points of the line in a range, as far as the line has them. */
  String slice(int from, int to) {
    int size = lineText.codePointCount(0, lineText.length());
    int start = Math.max(0, Math.min(from, size));
    int end = Math.max(start, Math.min(to, size));
    return lineText.substring(
        lineText.offsetByCodePoints(0, start), lineText.offsetByCodePoints(0, end));
  }

  /** As {@link #toString}, without the folder, which depends on where a command is run. */
  public String brief() {
    return toString().substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }
}
