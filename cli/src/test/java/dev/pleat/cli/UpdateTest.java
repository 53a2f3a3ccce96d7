package dev.pleat.cli;

import static dev.pleat.cli.Run.pleat;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateTest {
  private static final String BOX =
      "class Box { put(n: Integer) }\ninstances a : Box\nvalues put.n = 1..%d\nschema s = put^8\nschema t = put\n";
  private static final String DOOR =
      "spec \"d.csp\" process \"P\" inputs \"{a, b, c}\"\nschema s = x | y | z\n";

  @TempDir Path folder;
  private Path campaign;
  private Path suite;

  @BeforeEach
  void name() {
    campaign = folder.resolve("c.pleat");
    suite = folder.resolve("suite.jsonl");
  }

  private void specify(String process) throws IOException {
    Files.writeString(campaign, DOOR);
    Files.writeString(folder.resolve("d.csp"), "channel a, b, c, x, y, z\nP = " + process);
  }

  @Test
  void aSampleSurvivesANewValueAndTheSuiteRemembersHowItWasMade() throws IOException {
    Files.writeString(campaign, BOX.formatted(3));
    pleat("generate", campaign, "--sample", 50, "--seed", 4, "-o", suite);
    List<String> before = Files.readAllLines(suite);
    assertThat(pleat("generate", campaign, "--check", suite).exit()).isZero();

    Files.writeString(campaign, BOX.formatted(4));
    assertThat(pleat("generate", campaign, "--check", suite).exit()).isEqualTo(1);
    assertThat(Files.readAllLines(suite)).isEqualTo(before);
    Run update = pleat("generate", campaign, "--update", suite);
    assertThat(update.err())
        .contains("53 kept, 1 added, 0 changed, 0 became infeasible, 0 removed");
    assertThat(Files.readAllLines(suite)).containsSubsequence(before.subList(0, 54));
    assertThat(pleat("generate", campaign, "--check", suite).exit()).isZero();
  }

  @Test
  void updatingOneSchemaLeavesTheOthers() throws IOException {
    Files.writeString(campaign, BOX.formatted(2));
    pleat("generate", campaign, "--update", suite);
    Files.writeString(campaign, BOX.formatted(1));
    assertThat(pleat("generate", campaign, "--schema", "t", "--update", suite).err())
        .contains("257 kept, 0 added, 0 changed, 0 became infeasible, 1 removed");
  }

  @Test
  void aSuiteOfOneSchemaOrOneShardIsNotStaleForThat() throws IOException {
    Files.writeString(campaign, BOX.formatted(3));
    pleat("generate", campaign, "--schema", "s", "--sample", 30, "--shard", "2/3", "-o", suite);
    assertThat(pleat("generate", campaign, "--check", suite).exit()).isZero();
  }

  @Test
  void aChangedSpecificationKeepsValidTestsAndNamesTheOthers() throws IOException {
    specify("a -> a -> x -> P [] b -> y -> P [] c -> z -> P");
    pleat("generate", campaign, "-o", suite);
    specify("a -> a -> x -> P [] b -> x -> P [] c -> c -> y -> P");
    Run check = pleat("generate", campaign, "--check", suite);
    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("changed").endsWith("no longer allows step 2, y"),
            line ->
                assertThat(line).startsWith("infeasible").endsWith("no longer allows step 2, z"));
  }

  @Test
  void aTestWhoseVerdictsAreNoLongerSoundIsChanged() throws IOException {
    specify("a -> x -> P");
    pleat("generate", campaign, "-o", suite);
    specify("a -> (x -> P |~| STOP)");
    assertThat(pleat("generate", campaign, "--update", suite).out()).contains("its verdicts");
    assertThat(suite).content().contains("{\"output\":\"x\",\"silent\":true}");
  }

  @Test
  void aDamagedSuiteIsLeftAsItIs() throws IOException {
    specify("a -> x -> P");
    Files.writeString(suite, "<<<<<<< HEAD\n");
    assertThat(pleat("generate", campaign, "--update", suite).exit()).isEqualTo(2);
    assertThat(suite).hasContent("<<<<<<< HEAD");
  }
}
