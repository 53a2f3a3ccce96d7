package dev.pleat.model;

/** What a waypoint demands of a call's answer. Each prints as it stands after the call. */
public sealed interface Answer {
  Answer ANY = new Any();

  /** No demand. */
  record Any() implements Answer {
    @Override
    public String toString() {
      return "";
    }
  }

  /** The call returns this value. */
  record Returns(Value value) implements Answer {
    @Override
    public String toString() {
      return " -> " + value;
    }
  }

  /** The call throws the exception of this name. */
  record Throws(String exception) implements Answer {
    @Override
    public String toString() {
      return " throws " + Names.spell(exception);
    }
  }
}
