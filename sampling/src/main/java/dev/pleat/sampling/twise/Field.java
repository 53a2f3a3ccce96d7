package dev.pleat.sampling.twise;

import java.util.stream.IntStream;

/** A finite field. An element's digits in base p are the coefficients of a polynomial. */
final class Field {
  private final int order;
  private final int prime;
  private final int[] powers;
  private final int[] logarithms;

  private Field(int order) {
    this.order = order;
    prime = leastFactor(order);
    powers = new int[order - 1];
    logarithms = new int[order];
    int reduction = 1;
    while (!generates(reduction)) {
      reduction++;
    }
  }

  /** The smallest field with at least so many elements. */
  static Field atLeast(int elements) {
    int order = Math.max(2, elements);
    while (!isPrimePower(order)) {
      order++;
    }
    return new Field(order);
  }

  private static int leastFactor(int number) {
    return IntStream.rangeClosed(2, number).filter(f -> number % f == 0).findFirst().orElseThrow();
  }

  private static boolean isPrimePower(int number) {
    int prime = leastFactor(number);
    int rest = number;
    while (rest % prime == 0) {
      rest /= prime;
    }
    return rest == 1;
  }

  /** Tabulates the powers of x, if its highest is {@code reduction}; true if they are all units. */
  private boolean generates(int reduction) {
    int power = 1;
    for (int exponent = 0; exponent < order - 1; exponent++) {
      if (exponent > 0 && power == 1) {
        return false;
      }
      powers[exponent] = power;
      logarithms[power] = exponent;
      int overflow = power / (order / prime);
      power = power % (order / prime) * prime;
      for (int i = 0; i < overflow; i++) {
        power = add(power, reduction);
      }
    }
    return power == 1;
  }

  int order() {
    return order;
  }

  int add(int a, int b) {
    int sum = 0;
    for (int place = 1; place < order; place *= prime) {
      sum += (a / place + b / place) % prime * place;
    }
    return sum;
  }

  int multiply(int a, int b) {
    return a == 0 || b == 0 ? 0 : powers[(logarithms[a] + logarithms[b]) % (order - 1)];
  }

  boolean isNonzeroSquare(int a) {
    return a != 0 && logarithms[a] % 2 == 0;
  }
}
