package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.campaign.Figures;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports every error of a campaign in one run.")
final class CheckCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "The campaign, a .pleat file.")
  private Path file = Path.of("");

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Campaign campaign = Campaign.load(file);
    campaign.checkFamilies();
    terminal
        .err()
        .println(
            file + ": " + Figures.counted(campaign.schemas().size(), "schema") + ", no errors");
    return ExitCode.DONE;
  }
}
