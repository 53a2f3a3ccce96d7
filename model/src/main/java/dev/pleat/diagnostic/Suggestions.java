package dev.pleat.diagnostic;

import java.util.Collection;
import java.util.Locale;

/** Finds the name that a user probably meant. */
public final class Suggestions {
  private static final int LONGEST_NAME = 200;

  private Suggestions() {}

  /** A hint such as {@code did you mean 'take'?}, or empty if no candidate is near. */
  public static String hint(String written, Collection<String> candidates) {
    if (written.length() > LONGEST_NAME) {
      return "";
    }
    String hint = "";
    int best = Math.max(1, written.length() / 3) + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - written.length()) < best && !candidate.equals(written)) {
        int distance =
            distance(written.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        if (distance < best) {
          best = distance;
          hint = "did you mean '" + candidate + "'?";
        }
      }
    }
    return hint;
  }

  /** The fewest insertions, deletions, changes and swaps of neighbours from one to the other. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
