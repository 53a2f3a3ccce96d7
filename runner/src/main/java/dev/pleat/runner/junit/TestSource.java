package dev.pleat.runner.junit;

import dev.pleat.suite.Guide;
import dev.pleat.suite.Outcome;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Where test cases come from: a campaign or a saved suite. */
@FunctionalInterface
public interface TestSource {
  /** The outcomes, which can be listed more than once, and what is known beyond them. */
  record Opened(Supplier<Stream<Outcome>> outcomes, Guide guide) {}

  /** Reads and checks these schemas, or all if none is named. */
  Opened open(List<String> schemas);
}
