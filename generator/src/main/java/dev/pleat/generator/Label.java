package dev.pleat.generator;

import dev.pleat.model.Call;
import dev.pleat.model.Waypoint;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Step;
import org.jspecify.annotations.Nullable;

/**
 * A visible event of the specification, as a tester sees it.
 *
 * @param exchange shared by the calls and answers of one operation on one instance; else {@link
 *     #PLAIN}
 */
record Label(
    int id,
    Waypoint.OfEvent event,
    boolean isInput,
    int exchange,
    @Nullable Call call,
    CallDecoder.@Nullable Reply reply) {
  static final int PLAIN = -1;

  boolean answers(Label earlier) {
    return reply != null && exchange == earlier.exchange;
  }

  String text() {
    return event.toString();
  }

  Step step(Allowed allowed) {
    if (call != null) {
      return new Step.Call(
          text(), allowed, call.instance().name(), call.operation().name(), call.arguments());
    }
    if (reply != null) {
      return new Step.Answer(
          text(), allowed, reply.instance().name(), reply.operation().name(), reply.result());
    }
    return isInput ? new Step.Input(text(), allowed) : new Step.Output(text(), allowed);
  }
}
