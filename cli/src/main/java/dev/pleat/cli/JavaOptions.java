package dev.pleat.cli;

import dev.pleat.suite.export.JavaTarget;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of {@code --format junit}. */
final class JavaOptions {
  @Option(
      names = "--java-package",
      paramLabel = "NAME",
      description = "For junit: the package of the test class.")
  private String packageName = "";

  @Option(
      names = "--java-import",
      paramLabel = "NAME",
      description = "For junit: a class to import, or a package with .*; may be repeated.")
  private List<String> imports = new ArrayList<>();

  JavaTarget target(String className) {
    return new JavaTarget(packageName, className, imports);
  }
}
