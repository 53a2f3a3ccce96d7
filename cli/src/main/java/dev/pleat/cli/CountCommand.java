package dev.pleat.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.pleat.campaign.Campaign;
import dev.pleat.schema.Schema;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "count",
    description = "Counts each schema's purposes exactly, without listing them.")
final class CountCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private CampaignOptions input = new CampaignOptions();
  @Mixin private Destination destination = new Destination();

  @Option(names = "--json", description = "Write JSON, with the counts as strings.")
  private boolean json;

  CountCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Campaign campaign = input.load();
    Map<String, BigInteger> counts = new LinkedHashMap<>();
    for (Schema schema : input.schemas(campaign)) {
      counts.put(schema.name(), campaign.family(schema).size());
    }
    destination.print(terminal.out(), campaign.files(), json ? json(counts) : table(counts));
    return ExitCode.DONE;
  }

  private static String table(Map<String, BigInteger> counts) {
    Table table = new Table("schema", "purposes");
    counts.forEach((name, count) -> table.add(name, String.format(Locale.ROOT, "%,d", count)));
    return table.toString();
  }

  private static String json(Map<String, BigInteger> counts) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeArrayFieldStart("schemas");
      for (Map.Entry<String, BigInteger> count : counts.entrySet()) {
        json.writeStartObject();
        json.writeStringField("name", count.getKey());
        json.writeStringField("purposes", count.getValue().toString());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    return text + "\n";
  }
}
