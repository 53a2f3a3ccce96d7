package dev.pleat.cli;

import dev.pleat.generator.Generator;
import picocli.CommandLine.Option;

/** How far the specification is searched. */
final class SearchOptions {
  @Option(
      names = "--max-states",
      paramLabel = "N",
      converter = Positive.class,
      description =
          "Leave a purpose undecided once its search has seen this many states. Default: ${DEFAULT-VALUE}.")
  int maxStates = Generator.DEFAULT_MAX_STATES;
}
