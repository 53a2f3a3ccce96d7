package dev.pleat.csp.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntTuplesTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 100})
  void equalTuplesShareAnIdHoweverManyAreAddedBetween(int added) {
    IntTuples tuples = new IntTuples();
    Map<List<Integer>, Integer> ids = new HashMap<>();
    Random random = new Random(added);
    for (int i = 0; i < 10_000; i++) {
      int[] tuple = {random.nextInt(70), random.nextInt(70)};
      int expected = ids.computeIfAbsent(List.of(tuple[0], tuple[1]), unused -> tuples.size());

      assertThat(tuples.intern(tuple, 2)).isEqualTo(expected);
      for (int j = 0; j < added; j++) {
        tuples.add(new int[] {-1, i, j}, 3);
      }
    }
  }
}
