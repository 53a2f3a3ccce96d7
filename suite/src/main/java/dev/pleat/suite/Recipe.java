package dev.pleat.suite;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the command line chose when a suite was made, so that an update need not be told again.
 *
 * @param options for a schema, the options of its selection
 * @param partial whether the suite has only the schemas that {@code options} names
 */
public record Recipe(Map<String, List<String>> options, boolean partial) {
  /** Every schema, with its own selection. */
  public static final Recipe PLAIN = new Recipe(Map.of(), false);

  public Recipe {
    Map<String, List<String>> telling = new LinkedHashMap<>(options);
    telling.values().removeIf(given -> given.isEmpty() && !partial);
    options = Collections.unmodifiableMap(telling);
  }

  static Recipe read(JsonObject head) {
    Map<String, List<String>> options = new LinkedHashMap<>();
    head.objectTexts("selections").stream()
        .map(JsonObject::parse)
        .forEach(each -> options.put(each.text("schema"), each.texts("options")));
    return new Recipe(options, head.flag("partial"));
  }

  void writeFields(JsonGenerator json) throws IOException {
    if (!options.isEmpty()) {
      json.writeArrayFieldStart("selections");
      for (Map.Entry<String, List<String>> each : options.entrySet()) {
        json.writeStartObject();
        json.writeStringField("schema", each.getKey());
        StepJson.writeTexts("options", each.getValue(), json);
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    if (partial) {
      json.writeBooleanField("partial", true);
    }
  }
}
