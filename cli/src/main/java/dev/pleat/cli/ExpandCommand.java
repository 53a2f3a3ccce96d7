package dev.pleat.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pleat.campaign.Campaign;
import dev.pleat.campaign.PurposeListing;
import dev.pleat.campaign.SelectedPurposes;
import dev.pleat.generator.Engine;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "expand",
    description = "Lists the purposes of each schema.",
    footer = {
      "  pleat expand bank.pleat --limit 20",
      "  pleat expand bank.pleat --schema sessions --t-wise 2"
    })
final class ExpandCommand implements Callable<Integer> {
  private enum Format {
    TEXT,
    CSP
  }

  private final Terminal terminal;

  @Mixin private CampaignOptions input = new CampaignOptions();
  @Mixin private Destination destination = new Destination();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text or csp. Default: by the extension of -o, or else text.")
  private @Nullable Format format;

  @Mixin private SelectionOptions selection = new SelectionOptions();
  @Mixin private SearchOptions search = new SearchOptions();

  ExpandCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Campaign campaign = input.load(terminal.err());
    List<SelectedPurposes> selections =
        selection.select(
            campaign,
            input.schemas(campaign),
            campaign.generator(Engine.SHARED, search.maxStates),
            terminal.err());
    boolean csp =
        format == null
            ? SuiteFormats.ofExtension(destination.extension()) == SuiteFormats.CSP
            : format == Format.CSP;
    PurposeListing listing = new PurposeListing();
    long total = selections.stream().mapToLong(SelectedPurposes::size).sum();
    try (Progress progress = new Progress(terminal, "purpose", total, listing::done)) {
      return destination.write(
          progress.out(),
          campaign.files(),
          out -> {
            Writer writer = new OutputStreamWriter(out, UTF_8);
            if (csp) {
              listing.writeCsp(campaign, selections, writer);
            } else {
              listing.writeText(selections, writer);
            }
            writer.flush();
            return ExitCode.DONE;
          });
    }
  }
}
