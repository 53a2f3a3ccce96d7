package dev.pleat.campaign;

import static java.util.stream.Collectors.joining;

import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.generator.Engine;
import dev.pleat.generator.Generator;
import dev.pleat.runner.junit.DynamicTests;
import dev.pleat.runner.junit.TestSource;
import dev.pleat.schema.Schema;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs Pleat's tests from JUnit 5.
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicTest&gt; agreesWithLinkedList() {
 *   return Pleat.campaign("src/test/pleat/deque.pleat")
 *       .bind("d", ArrayDeque::new)
 *       .reference("d", LinkedList::new)
 *       .tests();
 * }
 * </pre>
 */
public final class Pleat {
  private Pleat() {}

  /** Tests that are generated as they run. Failures are shrunk, and detours followed. */
  public static DynamicTests campaign(Path file) {
    return DynamicTests.from(schemas -> open(Campaign.load(file), schemas));
  }

  public static DynamicTests campaign(String file) {
    return campaign(Path.of(file));
  }

  /** The tests that {@code pleat generate} has saved. */
  public static DynamicTests suite(Path file) {
    return DynamicTests.suite(file);
  }

  public static DynamicTests suite(String file) {
    return suite(Path.of(file));
  }

  private static TestSource.Opened open(Campaign campaign, List<String> names) {
    List<Schema> schemas =
        names.isEmpty() ? campaign.schemas() : names.stream().map(campaign::schema).toList();
    Generator generator = campaign.generator(Engine.SHARED, Generator.DEFAULT_MAX_STATES);
    List<Diagnostic> unmet = campaign.unmetRequirements(schemas, generator);
    if (!unmet.isEmpty()) {
      throw new AssertionError(unmet.stream().map(Diagnostic::render).collect(joining("\n")));
    }
    List<SelectedPurposes> selections =
        schemas.stream()
            .map(each -> campaign.select(each, each.selection(), EarlierPurposes.NONE, generator))
            .toList();
    return new TestSource.Opened(
        () -> campaign.outcomes(selections, generator), campaign.guide(generator));
  }
}
