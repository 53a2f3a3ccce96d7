package dev.pleat.runner;

import dev.pleat.suite.embedded.Exceptions;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An adapter throws this to give up a test for a reason that is no fault of the system, such as a
 * lease that ran out while the machine was busy.
 */
public final class Inconclusive extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** They are known by name, in any class loader. */
  private static final List<String> ALIKE =
      List.of(
          Inconclusive.class.getName(),
          "org.opentest4j.TestAbortedException",
          "org.junit.internal.AssumptionViolatedException");

  public Inconclusive(String why) {
    super(why);
  }

  /** Whether it gives a test up, as this class and a test framework's failed assumption do. */
  static boolean isLike(Throwable thrown) {
    return !Collections.disjoint(Exceptions.classesOf(thrown), ALIKE);
  }

  /** The failed assumption that this is, or that it reports. */
  static Optional<Throwable> behind(Throwable thrown) {
    return Stream.concat(Stream.of(thrown), Stream.ofNullable(thrown.getCause()))
        .filter(Inconclusive::isLike)
        .findFirst();
  }
}
