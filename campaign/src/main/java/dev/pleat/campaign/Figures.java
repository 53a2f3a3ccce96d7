package dev.pleat.campaign;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Numbers as people read them, the same in any locale. */
public final class Figures {
  private static final int MOST_DIGITS = 15;

  private Figures() {}

  public static String of(long number) {
    return of(BigInteger.valueOf(number));
  }

  /** {@code 271,452}, or for a huge number {@code about 2.59 x 10^32}. */
  public static String of(BigInteger number) {
    BigDecimal decimal = new BigDecimal(number);
    if (decimal.precision() <= MOST_DIGITS) {
      return String.format(Locale.ROOT, "%,d", number);
    }
    return String.format(Locale.ROOT, "about %.2e", decimal).replace("e+", " x 10^");
  }

  /** {@code 1 test}, {@code 2 tests}. */
  public static String counted(long number, String noun) {
    return of(number) + " " + noun + (number == 1 ? "" : "s");
  }
}
