package dev.pleat.sampling;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Exactly uniform random numbers of any size. */
final class RandomRanks {
  private final SplittableRandom random;

  RandomRanks(long seed) {
    random = new SplittableRandom(seed);
  }

  /**
   * A number from 0 to just below the bound. Those past it are drawn again, so none is favoured.
   */
  BigInteger below(BigInteger bound) {
    int bits = bound.bitLength();
    byte[] bytes = new byte[(bits + 7) / 8];
    BigInteger drawn;
    do {
      random.nextBytes(bytes);
      bytes[0] &= (byte) (0xFF >>> (8 * bytes.length - bits));
      drawn = new BigInteger(1, bytes);
    } while (drawn.compareTo(bound) >= 0);
    return drawn;
  }

  /** So many distinct numbers below the bound, in rising order, with one draw each (Floyd). */
  List<BigInteger> distinct(int count, BigInteger bound) {
    Set<BigInteger> chosen = new HashSet<>();
    for (int left = count; left > 0; left--) {
      BigInteger top = bound.subtract(BigInteger.valueOf(left));
      if (!chosen.add(below(top.add(BigInteger.ONE)))) {
        chosen.add(top);
      }
    }
    List<BigInteger> sorted = new ArrayList<>(chosen);
    sorted.sort(null);
    return sorted;
  }
}
