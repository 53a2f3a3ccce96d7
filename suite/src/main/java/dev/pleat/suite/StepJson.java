package dev.pleat.suite;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.pleat.model.Value;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** A step as it stands in the suite file. */
public final class StepJson {
  private StepJson() {}

  static String text(Step step) {
    return text(step, StepJson::reference);
  }

  /**
   * The step, with other JSON in the place of each earlier result among its arguments.
   *
   * @param results gives that JSON for a result's name
   */
  public static String text(Step step, UnaryOperator<String> results) {
    return Json.text(
        json -> {
          json.writeStartObject();
          json.writeStringField(step.isInput() ? "input" : "output", step.event());
          if (step instanceof Step.Call call) {
            json.writeStringField("instance", call.instance());
            json.writeStringField("operation", call.operation());
            json.writeFieldName("arguments");
            write(call.arguments(), results, json);
            writeTexts("types", call.types(), json);
            if (call.mints()) {
              json.writeBooleanField("mints", true);
            }
          } else if (step instanceof Step.Answer answer) {
            json.writeStringField("instance", answer.instance());
            json.writeStringField("operation", answer.operation());
            writeFields(answer.result(), json);
          }
          writeFields(step.allowed(), json);
          json.writeEndObject();
        });
  }

  static void writeFields(Allowed allowed, JsonGenerator json) throws IOException {
    writeTexts("others", allowed.others(), json);
    if (allowed.silent()) {
      json.writeBooleanField("silent", true);
    }
  }

  static void writeTexts(String key, List<String> texts, JsonGenerator json) throws IOException {
    if (!texts.isEmpty()) {
      json.writeFieldName(key);
      json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
  }

  private static void writeFields(Result result, JsonGenerator json) throws IOException {
    if (result instanceof Result.Returns returns) {
      json.writeFieldName("returns");
      write(returns.value(), StepJson::reference, json);
    } else if (result instanceof Result.Throws thrown) {
      json.writeStringField("throws", thrown.exception());
    } else if (result instanceof Result.Any any) {
      json.writeBooleanField("any", true);
      if (any.name().isPresent()) {
        json.writeStringField("name", any.name().get());
      }
      writeTexts("mayThrow", any.mayThrow(), json);
    }
  }

  private static String reference(String name) {
    return Json.text(
        json -> {
          json.writeStartObject();
          json.writeStringField("ref", name);
          json.writeEndObject();
        });
  }

  private static void write(List<Value> values, UnaryOperator<String> results, JsonGenerator json)
      throws IOException {
    json.writeStartArray();
    for (Value value : values) {
      write(value, results, json);
    }
    json.writeEndArray();
  }

  private static void write(Value value, UnaryOperator<String> results, JsonGenerator json)
      throws IOException {
    if (value instanceof Value.Int number) {
      json.writeNumber(number.value());
    } else if (value instanceof Value.Decimal number) {
      json.writeNumber(number.value());
    } else if (value instanceof Value.Bool truth) {
      json.writeBoolean(truth.value());
    } else if (value instanceof Value.Text text) {
      json.writeString(text.value());
    } else if (value instanceof Value.Symbol symbol) {
      json.writeString(symbol.name());
    } else if (value instanceof Value.Ref ref) {
      json.writeRawValue(results.apply(ref.name()));
    } else if (value instanceof Value.Sequence sequence) {
      write(sequence.items(), results, json);
    } else {
      json.writeNull();
    }
  }
}
