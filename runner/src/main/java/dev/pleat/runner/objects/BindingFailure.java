package dev.pleat.runner.objects;

import static java.util.stream.Collectors.joining;

import java.util.Collection;

/** Some inputs cannot be sent to the objects. The message lists them all. */
public final class BindingFailure extends RuntimeException {
  BindingFailure(Collection<String> mismatches) {
    super(
        mismatches.stream()
            .map(mismatch -> mismatch.indent(2).stripTrailing())
            .collect(joining("\n", "the tests do not fit the Java objects:\n", "")));
  }
}
