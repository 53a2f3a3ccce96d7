package dev.pleat.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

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

  /**
   * No demand, but more than nothing to say. At least one of the two is there.
   *
   * @param name by which later waypoints refer to the result
   * @param mayThrow exceptions that are no failure, where no specification decides that
   */
  record Open(Optional<String> name, List<String> mayThrow) implements Answer {
    @Override
    public String toString() {
      return mayThrow.stream()
          .map(exception -> " may throw " + Names.spell(exception))
          .collect(joining());
    }

    /** What stands before the call. */
    public String prefix() {
      return name.map(known -> Names.spell(known) + " = ").orElse("");
    }
  }

  /** Whether it asks for one value or one exception. */
  static boolean isDemand(Answer answer) {
    return answer instanceof Returns || answer instanceof Throws;
  }
}
