package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.campaign.Generation;
import dev.pleat.campaign.SchemaSummary;
import dev.pleat.campaign.SelectedPurposes;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.generator.Engine;
import dev.pleat.generator.Generator;
import dev.pleat.suite.Totals;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Turns each purpose into a sound test case.")
final class GenerateCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private CampaignOptions input = new CampaignOptions();
  @Mixin private Destination destination = new Destination();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, jsonl or csp. Default: by the extension of -o, or else text.")
  private @Nullable SuiteFormats format;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description =
          "shared (the default), or refinement: one literal check a purpose, with the same results.")
  private Engine engine = Engine.SHARED;

  @Mixin private SelectionOptions selection = new SelectionOptions();
  @Mixin private SearchOptions search = new SearchOptions();

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Positive.class,
      description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  GenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Campaign campaign = input.load();
    Generator generator = campaign.generator(engine, search.maxStates);
    List<Diagnostic> unmet = campaign.unmetRequirements(input.schemas(campaign), generator);
    if (!unmet.isEmpty()) {
      unmet.forEach(complaint -> terminal.err().println(complaint.render()));
      return ExitCode.FAILED;
    }
    List<SelectedPurposes> selections =
        selection.select(campaign, input.schemas(campaign), generator, terminal.err());
    SuiteFormats chosen =
        format == null ? SuiteFormats.ofExtension(destination.extension()) : format;

    Generation generation = new Generation(generator, chosen.create(campaign), threads);
    long total = selections.stream().mapToLong(SelectedPurposes::size).sum();
    List<SchemaSummary> summaries;
    try (Progress progress = new Progress(terminal, "purpose", total, generation::done)) {
      summaries =
          destination.write(
              progress.out(), campaign.files(), out -> generation.write(selections, out));
    }
    terminal.err().print(GenerationReport.of(summaries, generator));
    terminal.err().flush();
    Totals totals = Generation.totals(summaries);
    return totals.undecided() > 0
        ? ExitCode.LIMIT
        : totals.tests() == 0 ? ExitCode.FAILED : ExitCode.DONE;
  }
}
