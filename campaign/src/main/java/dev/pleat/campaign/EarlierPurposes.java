package dev.pleat.campaign;

import dev.pleat.suite.Lines;
import dev.pleat.suite.Outcome;
import dev.pleat.suite.SuiteFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The purposes of an earlier selection, which a new one is to keep. */
public final class EarlierPurposes {
  public static final EarlierPurposes NONE = new EarlierPurposes(schema -> List.of());

  private final Function<String, List<String>> bySchema;

  private EarlierPurposes(Function<String, List<String>> bySchema) {
    this.bySchema = bySchema;
  }

  /** Reads a suite file, or what {@code expand} printed, whose lines any schema may claim. */
  public static EarlierPurposes read(Path file) {
    List<String> purposes = new ArrayList<>();
    try (Lines lines = new Lines(file)) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (line.startsWith("{")) {
          return of(SuiteFile.open(file));
        }
        purposes.add(line);
      }
    }
    return new EarlierPurposes(schema -> purposes);
  }

  public static EarlierPurposes of(SuiteFile suite) {
    return new EarlierPurposes(
        schema -> {
          try (Stream<Outcome> outcomes = suite.outcomes()) {
            return outcomes
                .filter(outcome -> outcome.schema().equals(schema))
                .map(outcome -> String.join(" ; ", outcome.purpose()))
                .distinct()
                .toList();
          }
        });
  }

  List<String> linesOf(String schema) {
    return bySchema.apply(schema);
  }
}
