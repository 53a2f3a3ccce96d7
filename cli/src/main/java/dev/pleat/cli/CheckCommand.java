package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.Figures;
import dev.pleat.generator.Engine;
import dev.pleat.generator.Generator;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Reports every error of a campaign in one run.",
    footer = {"  pleat check bank.pleat"})
final class CheckCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "The campaign, a .pleat file.")
  private Path file = Path.of("");

  @Mixin private ClassPathOption classPath = new ClassPathOption();
  @Mixin private SearchOptions search = new SearchOptions();

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Campaign campaign = classPath.load(file, terminal.err());
    campaign.checkFamilies();
    Generator generator = campaign.generator(Engine.SHARED, search.maxStates);
    campaign.checkPurposes(generator);
    List<Diagnostic> unmet = campaign.unmetRequirements(campaign.schemas(), generator);
    if (!unmet.isEmpty()) {
      unmet.forEach(complaint -> terminal.err().println(complaint.render()));
      return ExitCode.FAILED;
    }
    terminal
        .err()
        .println(
            file + ": " + Figures.counted(campaign.schemas().size(), "schema") + ", no errors");
    return ExitCode.DONE;
  }
}
