package dev.pleat.suite;

import dev.pleat.model.Value;
import java.util.List;

/** One input or output of a test case. */
public sealed interface Step {
  /** The event, as CSPm spells it. */
  String event();

  /** What else the specification allows here. An input never has {@code silent}. */
  Allowed allowed();

  default boolean isInput() {
    return this instanceof Input || this instanceof Call;
  }

  /** A plain input event. */
  record Input(String event, Allowed allowed) implements Step {}

  /** A plain output event. */
  record Output(String event, Allowed allowed) implements Step {}

  /**
   * An input that calls an operation.
   *
   * @param types those of the parameters, where the arguments alone would not pick the overload;
   *     else empty
   * @param mints whether a token in its answer stands for a new value, and not for one seen before
   */
  record Call(
      String event,
      Allowed allowed,
      String instance,
      String operation,
      List<Value> arguments,
      List<String> types,
      boolean mints)
      implements Step {
    public Call(
        String event, Allowed allowed, String instance, String operation, List<Value> arguments) {
      this(event, allowed, instance, operation, arguments, List.of(), false);
    }
  }

  /** An output that answers a call. */
  record Answer(String event, Allowed allowed, String instance, String operation, Result result)
      implements Step {
    public boolean answers(Call call) {
      return instance.equals(call.instance()) && operation.equals(call.operation());
    }
  }
}
