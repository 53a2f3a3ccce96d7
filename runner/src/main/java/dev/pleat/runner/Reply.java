package dev.pleat.runner;

import dev.pleat.model.Event;
import dev.pleat.model.Value;
import dev.pleat.suite.Step;
import dev.pleat.suite.embedded.Exceptions;
import dev.pleat.suite.embedded.JavaValues;
import dev.pleat.suite.embedded.JavaValues.InstanceNames;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a system does after a reset or an input, or later: some outputs, and then perhaps an answer.
 *
 * @param callee tells which call the answer is to
 */
public record Reply(List<Output> outputs, Optional<Ending> answer, Callee callee) {
  public static final Reply SILENCE = new Reply(List.of(), Optional.empty());

  public Reply(List<Output> outputs, Optional<Ending> answer) {
    this(outputs, answer, Callee.ANY);
  }

  /** An instance and an operation, either of which is empty if it is not told. */
  public record Callee(String instance, String operation) {
    public static final Callee ANY = new Callee("", "");

    boolean fits(Step.Call call) {
      return (instance.isEmpty() || instance.equals(call.instance()))
          && (operation.isEmpty() || operation.equals(call.operation()));
    }

    @Override
    public String toString() {
      return (instance.isEmpty() ? "*" : instance) + "." + (operation.isEmpty() ? "*" : operation);
    }
  }

  /** A plain output event. Each prints as a report shows it. */
  public sealed interface Output {
    String channel();
  }

  /** An output as the specification spells it, such as {@code coin.50}. */
  public record Spelled(String text) implements Output {
    @Override
    public String channel() {
      int dot = text.indexOf('.');
      return dot < 0 ? text : text.substring(0, dot);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** An output as a channel and the objects in its fields, which are matched as results are. */
  public record Data(String channel, List<?> fields) implements Output {
    @Override
    public String toString() {
      return Event.of(channel, fields.stream().map(JavaValues::of).toList()).toString();
    }
  }

  /** How a call ended. */
  public sealed interface Ending {}

  /**
   * It returned an object. A void operation returns null.
   *
   * @param value the object as it was then
   * @param names tell which objects in it are instances
   * @param declared the result type of the Java method; Object if there is none
   */
  public record Returned(
      @Nullable Object object, Value value, InstanceNames names, Class<?> declared)
      implements Ending {
    public Returned(@Nullable Object object, Value value, InstanceNames names) {
      this(object, value, names, Object.class);
    }

    public Returned(@Nullable Object object, Class<?> declared, InstanceNames names) {
      this(object, JavaValues.of(object, names), names, declared);
    }

    public Returned(@Nullable Object object, InstanceNames names) {
      this(object, JavaValues.of(object, names), names);
    }
  }

  /**
   * It threw.
   *
   * @param classes the exception's class and then its superclasses
   */
  public record Threw(List<String> classes, Optional<Throwable> cause) implements Ending {

    /** Whether the name, with or without its package, is among the classes. */
    boolean isA(String name) {
      return Exceptions.isAmong(name, classes);
    }

    boolean isAnyOf(List<String> names) {
      for (String name : names) {
        if (isA(name)) {
          return true;
        }
      }
      return false;
    }

    /** A failed assertion or assumption is no answer that a test could expect. */
    void rethrowIfNoAnswer() {
      if (isA(AssertionError.class.getName()) || cause.filter(Inconclusive::isLike).isPresent()) {
        throw new AssertionError("the system" + Observation.describe(this), cause.orElse(null));
      }
    }
  }

  public static Reply returning(@Nullable Object result) {
    return answering(new Returned(result, InstanceNames.NONE));
  }

  public static Reply throwing(Throwable exception) {
    return answering(new Threw(Exceptions.classesOf(exception), Optional.of(exception)));
  }

  public static Reply throwing(String exception) {
    return answering(new Threw(List.of(exception), Optional.empty()));
  }

  public static Reply answering(Ending answer) {
    return new Reply(List.of(), Optional.of(answer));
  }

  /** Events, such as {@code coin.50}, and no answer. */
  public static Reply emitting(String... outputs) {
    return SILENCE.after(List.of(outputs));
  }

  /** One event, given as data, and no answer. */
  public static Reply emittingData(String channel, @Nullable Object... fields) {
    return new Reply(List.of(new Data(channel, Arrays.asList(fields))), Optional.empty());
  }

  /** This answer, with these outputs before it. */
  public Reply after(List<String> earlier) {
    return new Reply(earlier.stream().<Output>map(Spelled::new).toList(), answer, callee);
  }

  /** This answer, as that of an earlier call which has blocked until now. */
  public Reply to(String instance, String operation) {
    return new Reply(outputs, answer, new Callee(instance, operation));
  }
}
