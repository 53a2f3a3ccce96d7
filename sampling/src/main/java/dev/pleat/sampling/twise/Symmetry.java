package dev.pleat.sampling.twise;

import java.util.ArrayList;
import java.util.List;

/**
 * A group that acts on rows whose columns all have the same values. It rotates the first {@code
 * cycle} columns and, independently, all values but the first {@code fixed}.
 */
record Symmetry(int columns, int cycle, int values, int fixed) {

  int order() {
    return cycle * (values - fixed);
  }

  /** A row's image under each element of the group. Absent values stay absent. */
  List<int[]> images(int[] row) {
    List<int[]> images = new ArrayList<>();
    for (int turn = 0; turn < cycle; turn++) {
      for (int shift = 0; shift < values - fixed; shift++) {
        int[] image = new int[columns];
        for (int column = 0; column < columns; column++) {
          int value = row[column];
          image[column < cycle ? (column + turn) % cycle : column] =
              value < fixed ? value : fixed + (value - fixed + shift) % (values - fixed);
        }
        images.add(image);
      }
    }
    return images;
  }

  /**
   * Rows for the combinations with short orbits, on which a whole orbit of rows would be wasted.
   */
  List<int[]> baseRows() {
    return fixed == 2
        ? Constructions.binaryPairs(columns)
        : Constructions.constant(fixed == 0 ? values : 1, columns);
  }
}
