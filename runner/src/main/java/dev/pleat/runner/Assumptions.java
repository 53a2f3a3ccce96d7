package dev.pleat.runner;

import dev.pleat.suite.embedded.Exceptions;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The exceptions by which a test is given up. They are known by name, in any class loader. */
final class Assumptions {
  private static final List<String> CLASSES =
      List.of(
          Inconclusive.class.getName(),
          "org.opentest4j.TestAbortedException",
          "org.junit.internal.AssumptionViolatedException");

  private Assumptions() {}

  static boolean failed(Throwable thrown) {
    return !Collections.disjoint(Exceptions.classesOf(thrown), CLASSES);
  }

  /** The failed assumption that this is, or that it reports. */
  static Optional<Throwable> behind(Throwable thrown) {
    return Stream.concat(Stream.of(thrown), Stream.ofNullable(thrown.getCause()))
        .filter(Assumptions::failed)
        .findFirst();
  }
}
