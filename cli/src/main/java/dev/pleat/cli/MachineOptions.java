package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.campaign.SpecificationMachine;
import dev.pleat.campaign.Subject;
import dev.pleat.generator.Engine;
import dev.pleat.generator.Generator;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The machine that a complete suite is for, and how much larger an implementation may be. */
final class MachineOptions {
  /** A machine, with its campaign if it came from one. */
  record Loaded(Subject subject, Optional<Campaign> campaign, List<Path> files) {}

  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A machine in DOT, a .pleat campaign, or a register automaton in .xml.")
  Path file = Path.of("");

  @Option(
      names = "--extra-states",
      paramLabel = "K",
      converter = NotNegative.class,
      description =
          "How many more states an implementation may have; of a register automaton, locations each with a pattern of equal registers. Default: 0.")
  int extraStates;

  @Mixin private ClassPathOption classPath = new ClassPathOption();

  boolean hasExtension(String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
  }

  Loaded load(PrintWriter err) {
    if (!hasExtension("pleat")) {
      return new Loaded(Subject.ofDot(file), Optional.empty(), List.of(file));
    }
    Campaign campaign = classPath.load(file, err);
    return new Loaded(
        new SpecificationMachine(
            campaign, campaign.generator(Engine.SHARED, Generator.DEFAULT_MAX_STATES)),
        Optional.of(campaign),
        campaign.files());
  }
}
