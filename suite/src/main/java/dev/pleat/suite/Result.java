package dev.pleat.suite;

import dev.pleat.model.Value;

/** How a call is expected to end. */
public sealed interface Result {

  /** A void operation returns. */
  record Done() implements Result {}

  /** The call returns this value. */
  record Returns(Value value) implements Result {}

  /** The call throws the exception of this name. */
  record Throws(String exception) implements Result {}

  /** The call returns, and with no specification nothing says what. */
  record Any() implements Result {}
}
