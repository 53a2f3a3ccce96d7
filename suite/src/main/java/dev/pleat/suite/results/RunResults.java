package dev.pleat.suite.results;

import static dev.pleat.suite.results.TestRun.require;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.diagnostic.FileErrors;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.diagnostic.Setting;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.file.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The verdicts in the JSON of a run, by test id. */
public final class RunResults {
  private final Map<String, TestRun> byId = new LinkedHashMap<>();
  private Optional<String> stopped = Optional.empty();
  private boolean tooManyInconclusive;

  private RunResults() {}

  /**
   * These results.
   *
   * @param stopped why the run ended early, if it did
   */
  public RunResults(
      Map<String, TestRun> byId, Optional<String> stopped, boolean tooManyInconclusive) {
    this.tooManyInconclusive = tooManyInconclusive;
    this.byId.putAll(byId);
    this.stopped = stopped;
  }

  public static RunResults read(Path file) {
    Place place = Place.ofFile(file.toString());
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = new JsonFactory().createParser(in)) {
      RunResults results = new RunResults();
      results.readRun(json);
      return results;
    } catch (JsonProcessingException e) {
      throw new InvalidInputException(
          Diagnostic.advising(
              place,
              e instanceof JsonEOFException
                  ? "the results are cut short"
                  : "these are not the results of a run",
              "run the suite, and save what %s gives",
              Setting.JSON));
    } catch (IOException e) {
      throw new InvalidInputException(place, "cannot read the file: " + FileErrors.cause(e));
    }
  }

  /** The results of the shards of one run, of which no two may have the same test. */
  public static RunResults readAll(List<Path> files) {
    RunResults all = new RunResults();
    for (Path file : files) {
      RunResults part = read(file);
      part.byId.forEach(
          (id, run) -> {
            if (all.byId.put(id, run) != null) {
              throw new InvalidInputException(
                  Place.ofFile(file.toString()),
                  "an earlier file of results has " + id + " too",
                  "give each shard of one run once");
            }
          });
      all.stopped = all.stopped.or(part::stopped);
      all.tooManyInconclusive |= part.tooManyInconclusive;
    }
    return all;
  }

  /** Writes what {@link #read} reads, whole or not at all. */
  public void write(Path file) throws IOException {
    WholeFile.write(
        file,
        out -> {
          JsonGenerator json = new JsonFactory().createGenerator(out);
          writeRun(json);
          json.flush();
          return this;
        });
  }

  private void writeRun(JsonGenerator json) throws IOException {
    json.writeStartObject();
    if (stopped.isPresent()) {
      json.writeStringField("stopped", stopped.get());
    }
    if (tooManyInconclusive) {
      json.writeBooleanField("tooManyInconclusive", true);
    }
    json.writeArrayFieldStart("tests");
    for (Map.Entry<String, TestRun> each : byId.entrySet()) {
      json.writeRawValue(each.getValue().json(each.getKey(), Map.of()));
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
  }

  /** The results of these tests, as they are now, by their ids. */
  public Map<String, TestRun> of(List<TestCase> tests) {
    Map<String, TestRun> runs = new HashMap<>();
    tests.forEach(test -> of(test).ifPresent(run -> runs.put(test.id(), run)));
    return runs;
  }

  public int verdicts() {
    return ids(entry -> !entry.isUndecided()).size();
  }

  /** The result of a test with this id and these very steps. */
  public Optional<TestRun> of(TestCase test) {
    return of(test.id()).filter(run -> run.fingerprint().equals(TestRun.fingerprintOf(test)));
  }

  public Optional<TestRun> of(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The ids that have such a result, in the run's order. */
  public List<String> ids(Predicate<TestRun> wanted) {
    return byId.entrySet().stream()
        .filter(each -> wanted.test(each.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Why the run ended early, if it did. */
  public Optional<String> stopped() {
    return stopped;
  }

  /** Whether the inconclusive tests failed the run: by their share, or since there was no other. */
  public boolean hadTooManyInconclusive() {
    return tooManyInconclusive
        || byId.values().stream().allMatch(entry -> entry.isInconclusive() || entry.isUndecided());
  }

  private void readRun(JsonParser json) throws IOException {
    require(json.nextToken() == JsonToken.START_OBJECT, json);
    boolean hasTests = false;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      if (json.nextToken() == JsonToken.START_ARRAY && key.equals("tests")) {
        hasTests = true;
        while (json.nextToken() != JsonToken.END_ARRAY) {
          Map.Entry<String, TestRun> test = TestRun.read(json);
          byId.put(test.getKey(), test.getValue());
        }
      } else if (key.equals("stopped")) {
        require(json.hasToken(JsonToken.VALUE_STRING), json);
        stopped = Optional.of(json.getText());
      } else if (key.equals("tooManyInconclusive")) {
        tooManyInconclusive = json.getBooleanValue();
      }
      json.skipChildren();
    }
    require(hasTests && json.nextToken() == null, json);
  }
}
