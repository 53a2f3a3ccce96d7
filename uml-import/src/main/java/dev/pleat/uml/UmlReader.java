package dev.pleat.uml;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.model.Model;
import dev.pleat.uml.diagram.Diagrams;
import java.nio.file.Path;
import java.util.List;

/** Reads the classes, enumerations and instances of a UML file. */
public final class UmlReader {
  private UmlReader() {}

  /**
   * The file's model, followed by the types that it uses from other local files.
   *
   * @throws InvalidInputException if a file cannot be read, or is not a whole UML model
   * @throws LimitException if the files are too large or too deeply nested
   */
  public static Diagrams read(Path file) {
    try (UmlFiles files = new UmlFiles()) {
      Model model = new ModelBuilder(files, new Contents(files, files.load(file))).build();
      return new Diagrams(model, List.of(), List.of(), List.of());
    }
  }
}
