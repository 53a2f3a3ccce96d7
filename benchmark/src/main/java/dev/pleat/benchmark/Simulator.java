package dev.pleat.benchmark;

import java.util.List;

/** A system to test, right or with one fault. Events are spelled as in a suite. */
interface Simulator {
  /** The calls that it takes now. */
  List<String> calls();

  /** The outputs that come before the answer, and then the answer. */
  List<String> answer(Call call);

  /** The fields of an input event. */
  record Call(String operation, String instance, List<String> arguments) {
    static Call of(String event) {
      List<String> fields = List.of(event.split("\\.", -1));
      return new Call(fields.get(0), fields.get(1), fields.subList(2, fields.size()));
    }

    int number() {
      return Integer.parseInt(arguments.get(0));
    }

    String returns() {
      return operation + "_return." + instance;
    }

    String returns(Object value) {
      return returns() + "." + value;
    }
  }
}
