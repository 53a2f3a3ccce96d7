package dev.pleat.conformance.register;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pleat.diagnostic.Place;
import dev.pleat.suite.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletenessTest {
  @Test
  void everyWrongMutantWithinTheFaultModelFails(@TempDir Path directory) throws IOException {
    int killed = 0;
    for (int seed = 0; seed < 24; seed++) {
      Toy toy = Toy.random(new Random(seed * 7919L));
      int extra = seed % 3 == 0 ? 1 : 0;
      Path file = Files.writeString(directory.resolve("toy.xml"), toy.xml());
      RegisterSuite suite =
          RegisterMethod.of(
              file,
              extra,
              seed % 2 == 0 ? OptionalInt.of(2) : OptionalInt.empty(),
              Place.ofFile("toy"));
      List<List<Step>> tests = new ArrayList<>();
      suite.tests().forEach(tests::add);
      int bound = toy.symbolicConfigurations() + extra;

      assertThat(tests).allMatch(toy::passes);
      assertThat(suite.guarantee()).contains("at most " + bound + " symbolic configurations");
      for (Toy mutant : toy.mutants()) {
        if (!tests.stream().allMatch(mutant::passes)) {
          killed++;
        } else if (!mutant.isEquivalent(toy)) {
          assertThat(mutant.symbolicConfigurations())
              .as("a survivor for seed %d", seed)
              .isGreaterThan(bound);
        }
      }
    }
    assertThat(killed).isGreaterThan(1000);
  }

  @Test
  void patternsAreCountedAsTheyAreListed() {
    assertThat(new Patterns(5, 0).stream().distinct()).hasSize(52);
    for (int length = 0; length < 5; length++) {
      for (int recalled = 0; recalled < 4; recalled++) {
        Patterns patterns = new Patterns(length, 4, Set.of(0, 2, 3), recalled);
        int most = recalled;
        List<List<Integer>> filtered =
            new Patterns(length, 4)
                .stream()
                    .filter(
                        values ->
                            values.stream()
                                    .filter(patterns.forgotten()::contains)
                                    .distinct()
                                    .count()
                                <= most)
                    .toList();
        assertThat(patterns.stream())
            .containsExactlyElementsOf(filtered)
            .hasSize((int) patterns.count());
      }
    }
  }
}
