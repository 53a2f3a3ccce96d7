package dev.pleat.suite;

import dev.pleat.model.Answer;
import dev.pleat.model.Value;

/** How a call is expected to end. Each prints as it stands after the call in a schema. */
public sealed interface Result {

  /** A void operation returns. */
  record Done() implements Result {
    @Override
    public String toString() {
      return "";
    }
  }

  /** The call returns this value. */
  record Returns(Value value) implements Result {
    @Override
    public String toString() {
      return new Answer.Returns(value).toString();
    }
  }

  /** The call throws the exception of this name. */
  record Throws(String exception) implements Result {
    @Override
    public String toString() {
      return new Answer.Throws(exception).toString();
    }
  }

  /** The call returns, and with no specification nothing says what. */
  record Any() implements Result {
    @Override
    public String toString() {
      return "";
    }
  }
}
