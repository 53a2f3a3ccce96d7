package dev.pleat.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "csp",
    description = "Checks and draws the processes of a CSPm script.",
    footer = {"  pleat csp check vm.csp", "  pleat csp graph vm.csp VM --format dot"})
final class CspCommand {
  private CspCommand() {}

  static CommandLine withSubcommands(Terminal terminal) {
    return new CommandLine(new CspCommand())
        .addSubcommand(new CspCheckCommand(terminal))
        .addSubcommand(new CspConformsCommand(terminal))
        .addSubcommand(new CspGraphCommand(terminal))
        .addSubcommand(new CspLibraryCommand(terminal));
  }
}
