package dev.pleat.sampling.twise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConstructionsTest {
  @Property(seed = "5", tries = 150)
  void anyColumnsHaveAllTheirCombinations(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 9) int values,
      @ForAll @IntRange(min = 3, max = 14) int columns,
      @ForAll @IntRange(min = 1, max = 3) int strength) {
    Random random = new Random(seed);
    int[] sizes = random.ints(columns, Math.max(2, values - 1), values + 1).toArray();
    List<int[]> rows =
        Constructions.smallest(sizes, strength, new SplittableRandom(seed)).orElseThrow();

    List<Integer> order = new ArrayList<>(IntStream.range(0, columns).boxed().toList());
    for (int draw = 0; draw < 10; draw++) {
      Collections.shuffle(order, random);
      List<Integer> some = order.subList(0, strength);
      assertThat(
              rows.stream().map(row -> some.stream().map(c -> row[c]).toList()).distinct().count())
          .isEqualTo(some.stream().mapToLong(c -> sizes[c]).reduce(1, Math::multiplyExact));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 7, 8, 9, 16, 25, 27})
  void multiplicationInAFieldDistributesOverAddition(int order) {
    Field field = Field.atLeast(order);

    assertThat(field.order()).isEqualTo(order);
    for (int a = 0; a < order; a++) {
      for (int b = 0; b < order; b++) {
        for (int c = 0; c <= b; c++) {
          assertThat(field.multiply(a, field.add(b, c)))
              .isEqualTo(field.add(field.multiply(a, b), field.multiply(a, c)));
        }
      }
    }
  }
}
