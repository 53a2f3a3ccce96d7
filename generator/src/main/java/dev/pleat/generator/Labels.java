package dev.pleat.generator;

import dev.pleat.csp.Semantics;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.model.Call;
import dev.pleat.model.Instance;
import dev.pleat.model.Operation;
import dev.pleat.model.Waypoint;
import dev.pleat.suite.Allowed;
import dev.pleat.suite.Step;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Sorts the specification's events into inputs and outputs, calls and answers. Not thread-safe. */
final class Labels {
  private final Semantics semantics;
  private final SourceText process;
  private final CallDecoder decoder;
  private final CallSteps callSteps;
  private final Optional<IntPredicate> inputs;
  private final Optional<IntPredicate> outputs;
  private final Int2ObjectMap<Label> known = new Int2ObjectOpenHashMap<>();
  private final Map<List<String>, Integer> exchanges = new HashMap<>();

  Labels(Specification specification, Semantics semantics, CallEvents events) {
    this.semantics = semantics;
    process = specification.process();
    decoder = new CallDecoder(specification.model(), events);
    callSteps = new CallSteps(specification.model(), specification.opaque());
    inputs = specification.inputs().map(semantics::eventSet);
    outputs = specification.outputs().map(semantics::eventSet);
  }

  Label of(int id) {
    try {
      return known.computeIfAbsent(id, this::classify);
    } catch (CallSteps.NoToken e) {
      throw mistake(
          String.valueOf(e.getMessage()),
          "give its tokens a datatype, such as: datatype Id = id1 | id2");
    }
  }

  Label of(Waypoint.OfEvent event) {
    return of(
        semantics
            .findEvent(event.channel(), event.fields())
            .orElseThrow(() -> mistake(event + " is no event of the specification", "")));
  }

  private Label classify(int id) {
    var event = new Waypoint.OfEvent(semantics.channel(id), semantics.fields(id));
    boolean namedInput = inputs.isPresent() && inputs.get().test(id);
    boolean namedOutput = outputs.isPresent() && outputs.get().test(id);
    if (namedInput && namedOutput) {
      throw mistake(event + " is among both the inputs and the outputs", "");
    }
    Call call = namedOutput ? null : decoder.call(event).orElse(null);
    if (call != null) {
      return new Label(
          id,
          event,
          true,
          exchange(call.instance(), call.operation()),
          call,
          null,
          callSteps.call(event.toString(), call));
    }
    CallDecoder.Reply reply = namedInput ? null : decoder.reply(event).orElse(null);
    if (reply != null) {
      return new Label(
          id,
          event,
          false,
          exchange(reply.instance(), reply.operation()),
          null,
          reply,
          callSteps.answer(event.toString(), reply));
    }
    if (!namedInput && !namedOutput && inputs.isPresent() == outputs.isPresent()) {
      throw mistake(
          "the specification can do " + event + ", which is no call, answer, input or output",
          "hide it, or name it after 'inputs' or 'outputs'");
    }
    boolean isInput = namedInput || (!namedOutput && inputs.isEmpty());
    Step bare =
        isInput
            ? new Step.Input(event.toString(), Allowed.NOTHING)
            : new Step.Output(event.toString(), Allowed.NOTHING);
    return new Label(id, event, isInput, Label.PLAIN, null, null, bare);
  }

  private int exchange(Instance instance, Operation operation) {
    return exchanges.computeIfAbsent(
        List.of(instance.name(), operation.name()), unused -> exchanges.size());
  }

  InvalidInputException mistake(String message, String hint) {
    return new InvalidInputException(process.place(0, process.text().length()), message, hint);
  }
}
