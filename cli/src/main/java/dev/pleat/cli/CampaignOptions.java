package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.schema.Schema;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The campaign to work on, and which of its schemas. */
final class CampaignOptions {
  @Parameters(paramLabel = "FILE", description = "The campaign, a .pleat file.")
  private Path file = Path.of("");

  @Option(
      names = "--schema",
      paramLabel = "NAME",
      description = "Only this schema; may be repeated. Default: all.")
  private List<String> names = new ArrayList<>();

  @Mixin private ClassPathOption classPath = new ClassPathOption();

  static CampaignOptions of(Path file, List<String> names, ClassPathOption classPath) {
    CampaignOptions options = new CampaignOptions();
    options.file = file;
    options.names = names;
    options.classPath = classPath;
    return options;
  }

  Campaign load(PrintWriter err) {
    return classPath.load(file, err);
  }

  boolean namesSchemas() {
    return !names.isEmpty();
  }

  List<Schema> schemas(Campaign campaign) {
    if (campaign.schemas().isEmpty()) {
      throw new InvalidInputException(
          campaign.place(),
          "the campaign has no schema",
          "add one, such as: schema first = operation^{1..2}");
    }
    return names.isEmpty()
        ? campaign.schemas()
        : names.stream()
            .map(campaign::schema)
            .map(Schema::name)
            .distinct()
            .map(campaign::schema)
            .toList();
  }
}
