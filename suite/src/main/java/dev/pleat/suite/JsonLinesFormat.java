package dev.pleat.suite;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;

/** The suite file, version 1: one JSON object a line. */
public final class JsonLinesFormat implements SuiteFormat {
  static final String NAME = "pleat-suite";
  static final int VERSION = 1;

  private final Recipe recipe;

  public JsonLinesFormat() {
    this(Recipe.PLAIN);
  }

  public JsonLinesFormat(Recipe recipe) {
    this.recipe = recipe;
  }

  /**
   * Whether the two are stored alike. The file does not tell the decimal 1 from the integer, for
   * one.
   */
  public static boolean same(Outcome a, Outcome b) {
    return a.equals(b)
        || Json.text(json -> new LineEncoder(json).write(a))
            .equals(Json.text(json -> new LineEncoder(json).write(b)));
  }

  @Override
  public String head() {
    return Json.text(
            json -> {
              json.writeStartObject();
              json.writeStringField("format", NAME);
              json.writeNumberField("version", VERSION);
              recipe.writeFields(json);
              json.writeEndObject();
            })
        + "\n";
  }

  @Override
  public Encoder encoder(OutputStream out) throws IOException {
    return new LineEncoder(Json.generator(out));
  }

  @Override
  public String tail(Totals totals) {
    return Json.text(
            json -> {
              json.writeStartObject();
              json.writeBooleanField("end", true);
              json.writeNumberField("tests", totals.tests());
              json.writeNumberField("infeasible", totals.infeasible());
              json.writeNumberField("undecided", totals.undecided());
              json.writeEndObject();
            })
        + "\n";
  }

  private static final class LineEncoder implements Encoder {
    private final JsonGenerator json;
    private final IdentityCache<Step, SerializableString> steps =
        new IdentityCache<>(step -> new SerializedString(StepJson.text(step)));
    private final IdentityCache<String, SerializableString> waypoints =
        new IdentityCache<>(text -> new SerializedString(Json.text(out -> out.writeString(text))));

    LineEncoder(JsonGenerator json) {
      this.json = json;
    }

    @Override
    public void write(Outcome outcome) throws IOException {
      json.writeStartObject();
      json.writeStringField("id", outcome.id());
      json.writeStringField("schema", outcome.schema());
      json.writeArrayFieldStart("purpose");
      for (String waypoint : outcome.purpose()) {
        json.writeRawValue(waypoints.get(waypoint));
      }
      json.writeEndArray();
      if (outcome instanceof Outcome.TestCase test) {
        writeSteps(test);
      } else if (outcome instanceof Outcome.Infeasible infeasible) {
        json.writeObjectFieldStart("infeasible");
        json.writeNumberField("at", infeasible.at());
        json.writeEndObject();
        json.writeStringField("reason", infeasible.reason());
      } else if (outcome instanceof Outcome.Undecided undecided) {
        json.writeStringField("undecided", undecided.limit());
      }
      json.writeEndObject();
      json.writeRaw('\n');
    }

    private void writeSteps(Outcome.TestCase test) throws IOException {
      json.writeNumberField("reached", test.reached());
      json.writeArrayFieldStart("steps");
      for (Step step : test.steps()) {
        json.writeRawValue(steps.get(step));
      }
      json.writeEndArray();
      if (!test.then().equals(Allowed.NOTHING)) {
        json.writeObjectFieldStart("then");
        StepJson.writeFields(test.then(), json);
        json.writeEndObject();
      }
    }

    @Override
    public void flush() throws IOException {
      json.flush();
    }
  }
}
