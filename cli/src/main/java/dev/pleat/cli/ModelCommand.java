package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.uml.UmlReader;
import dev.pleat.uml.diagram.Diagrams;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "model",
    description = "Shows what was read from a model, and what was passed over.",
    footer = {"  pleat model bank.uml", "  pleat model safe.puml --csp"})
final class ModelCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "An XMI or PlantUML file, or a .pleat campaign.")
  private Path file = Path.of("");

  @Option(names = "--json", description = "Write JSON.")
  private boolean json;

  @Option(names = "--csp", description = "Write the state machine as CSPm.")
  private boolean csp;

  @Mixin private ClassPathOption classPath = new ClassPathOption();
  @Mixin private Destination destination = new Destination();

  ModelCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    boolean isCampaign = file.toString().toLowerCase(Locale.ROOT).endsWith(".pleat");
    if (csp) {
      Campaign campaign =
          isCampaign ? classPath.load(file, terminal.err()) : Campaign.ofMachine(file);
      destination.print(
          terminal.out(),
          campaign.files(),
          campaign
              .script()
              .orElseThrow(
                  () -> new InvalidInputException(campaign.place(), "the campaign has no spec")));
    } else if (isCampaign) {
      Campaign campaign = classPath.load(file, terminal.err());
      print(campaign.diagrams(), campaign.files());
    } else {
      print(UmlReader.read(file), List.of(file));
    }
    return ExitCode.DONE;
  }

  private void print(Diagrams read, List<Path> inputs) {
    String report = json ? JsonText.of(read, ModelJson::fields) : ModelReport.text(read);
    destination.print(terminal.out(), inputs, report);
  }
}
