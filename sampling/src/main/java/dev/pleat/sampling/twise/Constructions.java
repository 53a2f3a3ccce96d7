package dev.pleat.sampling.twise;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Covering arrays from combinatorics, for columns whose values combine freely. */
final class Constructions {
  /** Past this, an orthogonal array of strength 2 has more rows than a selection may. */
  private static final int LARGEST_FIELD = 500;

  private Constructions() {}

  /** The smallest array that applies. Where it has a value too many, any other takes its place. */
  static Optional<List<int[]>> smallest(int[] sizes, int strength, SplittableRandom random) {
    int columns = sizes.length;
    int values = Arrays.stream(sizes).max().orElseThrow();
    List<List<int[]>> arrays = new ArrayList<>();
    if (strength == 1) {
      arrays.add(constant(values, columns));
    } else if (values == 2 && strength == 2) {
      arrays.add(binaryPairs(columns));
    } else if (values <= LARGEST_FIELD) {
      if (values == 2 && strength == 3) {
        arrays.add(paley(columns));
      }
      if (columns <= strength + 1 && Limits.allowsRows(Math.pow(values, strength), columns)) {
        arrays.add(zeroSum(values, strength));
      }
      Field field = Field.atLeast(Math.max(values, strength));
      if (strength == 2) {
        product(field, columns).ifPresent(arrays::add);
      }
      Field wide = Field.atLeast(Math.max(field.order(), Math.min(columns - 1, LARGEST_FIELD)));
      for (Field each : List.of(field, wide)) {
        if (columns <= bushColumns(each, strength)
            && Limits.allowsRows(Math.pow(each.order(), strength), columns)) {
          arrays.add(bush(each, strength, columns));
        }
      }
    }
    return arrays.stream()
        .min(Comparator.comparingInt(List::size))
        .map(rows -> rows.stream().map(row -> fuse(row, sizes, random)).toList());
  }

  private static int[] fuse(int[] row, int[] sizes, SplittableRandom random) {
    return IntStream.range(0, sizes.length)
        .map(column -> row[column] < sizes[column] ? row[column] : random.nextInt(sizes[column]))
        .toArray();
  }

  /** For each value, the row that has it in every column. */
  static List<int[]> constant(int values, int columns) {
    return IntStream.range(0, values)
        .mapToObj(value -> IntStream.range(0, columns).map(column -> value).toArray())
        .toList();
  }

  /**
   * The optimum for pairs of bits (Kleitman and Spencer; Katona, 1973): N rows, of which the first
   * is all 0, and distinct columns in which half of the N, rounded up, are 1.
   */
  static List<int[]> binaryPairs(int columns) {
    for (int rows = 4; ; rows++) {
      int ones = (rows + 1) / 2;
      int[] sets =
          IntStream.range(0, 1 << (rows - 1))
              .filter(set -> Integer.bitCount(set) == ones)
              .limit(columns)
              .toArray();
      if (sets.length == columns) {
        return IntStream.range(0, rows)
            .mapToObj(row -> Arrays.stream(sets).map(set -> ((set << 1) >> row) & 1).toArray())
            .toList();
      }
    }
  }

  /** Triples of bits, from Paley's Hadamard matrix of an order that is at least 12. */
  static List<int[]> paley(int columns) {
    Field field = Field.atLeast(Math.max(11, columns));
    while (field.order() % 4 != 3) {
      field = Field.atLeast(field.order() + 1);
    }
    List<int[]> rows = new ArrayList<>();
    for (int shift = 0; shift < field.order(); shift++) {
      int[] row = new int[columns];
      for (int column = 0; column < columns; column++) {
        row[column] = field.isNonzeroSquare(field.add(shift, column)) ? 1 : 0;
      }
      rows.add(row);
    }
    rows.add(constant(2, columns).get(1));
    return rows;
  }

  /** The optimum for T + 1 columns: any T values, and their sum. */
  static List<int[]> zeroSum(int values, int strength) {
    List<int[]> rows = new ArrayList<>();
    for (int[] digits : tuples(values, strength)) {
      int[] row = Arrays.copyOf(digits, strength + 1);
      row[strength] = Arrays.stream(digits).sum() % values;
      rows.add(row);
    }
    return rows;
  }

  private static int bushColumns(Field field, int strength) {
    return field.order() + (strength == 3 && field.order() % 2 == 0 ? 2 : 1);
  }

  /**
   * Bush's orthogonal array (1952). A row is a polynomial of degree less than T: its value at each
   * element, and then its coefficients from the highest on.
   */
  static List<int[]> bush(Field field, int strength, int columns) {
    List<int[]> rows = new ArrayList<>();
    for (int[] coefficients : tuples(field.order(), strength)) {
      int[] row = new int[columns];
      for (int x = 0; x < columns; x++) {
        if (x >= field.order()) {
          row[x] = coefficients[x - field.order()];
          continue;
        }
        for (int coefficient : coefficients) {
          row[x] = field.add(field.multiply(row[x], x), coefficient);
        }
      }
      rows.add(row);
    }
    return rows;
  }

  /**
   * Pairs in any number of columns: an orthogonal array for each digit of a column's number in base
   * q. Two columns differ in some digit, and the arrays share their constant rows.
   */
  static Optional<List<int[]>> product(Field field, int columns) {
    int q = field.order();
    List<int[]> rows = new ArrayList<>(constant(q, columns));
    for (int place = 1; place < columns; place *= q) {
      if (!Limits.allowsRows(rows.size() + q * (q - 1.0), columns)) {
        return Optional.empty();
      }
      int unit = place;
      for (int[] line : bush(field, 2, q).subList(q, q * q)) {
        rows.add(IntStream.range(0, columns).map(column -> line[column / unit % q]).toArray());
      }
    }
    return Optional.of(rows);
  }

  /** All tuples of digits, in order. */
  private static List<int[]> tuples(int base, int length) {
    List<int[]> tuples = new ArrayList<>();
    for (int number = 0; number < Math.pow(base, length); number++) {
      int[] digits = new int[length];
      for (int i = length - 1, rest = number; i >= 0; i--, rest /= base) {
        digits[i] = rest % base;
      }
      tuples.add(digits);
    }
    return tuples;
  }
}
