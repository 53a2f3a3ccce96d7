package dev.pleat.runner;

import dev.pleat.model.Event;
import dev.pleat.model.Value;
import dev.pleat.suite.Result;
import dev.pleat.suite.Step;
import dev.pleat.suite.Tokens;
import dev.pleat.suite.embedded.Deferred;
import dev.pleat.suite.embedded.JavaValues;
import dev.pleat.suite.embedded.JavaValues.InstanceNames;
import dev.pleat.suite.embedded.NamedResults;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Matches what one system does during one test with the steps, and passes its results on. */
final class Results {
  private final NamedResults named = new NamedResults();

  private Tokens tokens = Tokens.NONE;
  private Set<String> called = Set.of();
  private Set<Value.Ref> referenced = Set.of();

  /** Where the observation in hand first differed from a value that it was matched with. */
  private Optional<String> difference = Optional.empty();

  /**
   * Notes which fields are to be read as soon as they are returned, and which results get calls.
   */
  void expect(Set<Value.Ref> references, Set<String> receivers) {
    for (Value.Ref ref : references) {
      if (!ref.path().isEmpty()) {
        named.willUse(ref);
      }
    }
    referenced = references;
    called = receivers;
  }

  /** Whether later steps make calls on the result that gets this name. */
  boolean isCalled(Result.Any stated) {
    return stated.name().filter(called::contains).isPresent();
  }

  void declare(Tokens used) {
    used.types().forEach(named::declare);
    tokens = used;
  }

  private void useTokensOf(Step step) {
    tokens.ownerOf(step).ifPresent(named::useTokensOf);
  }

  /** What the tokens in a plain output stand for, if it has any. */
  Optional<String> meaningOf(Step output) {
    return output instanceof Step.Output
        ? named.meaningOf(output.event().fields())
        : Optional.empty();
  }

  /**
   * The step with the earlier results that it passes on.
   *
   * @throws dev.pleat.suite.embedded.CannotJudge if one is not to be had
   */
  Input input(Step step) {
    useTokensOf(step);
    if (step.event().hasReferences()) {
      named.require(step.event().fields());
    }
    return new Input(
        step, named::object, step instanceof Step.Call ? step.event() : named.filled(step.event()));
  }

  /** The ending with its future awaited or its stream drained, if an answer is stated for it. */
  @SuppressWarnings("ReferenceEquality") // Any other result stays the very object.
  Reply.Ending settled(Result expected, Reply.Ending ending) throws InterruptedException {
    if (!(ending instanceof Reply.Returned returned)
        || expected instanceof Result.Any
        || (expected instanceof Result.Done && Deferred.future(returned.object()).isEmpty())) {
      return ending;
    }
    try {
      Value value = expected instanceof Result.Returns returns ? returns.value() : null;
      Object settled = Deferred.settled(returned.object(), value, named::object);
      return settled == returned.object() ? ending : new Reply.Returned(settled, returned.names());
    } catch (Deferred.Failed failed) {
      return Reply.throwing(failed.reason()).answer().orElseThrow();
    }
  }

  /** Whether the call ended as expected. If so, a result that gets a name is kept under it. */
  boolean accept(Result expected, Step.Call call, Reply.Ending ending) {
    useTokensOf(call);
    if (ending instanceof Reply.Threw threw) {
      if (expected instanceof Result.Any any) {
        any.name().ifPresent(named::forget);
        return threw.isAnyOf(any.refusals()) || threw.isAnyOf(any.mayThrow());
      }
      return expected instanceof Result.Throws thrown && threw.isA(thrown.exception());
    }
    Reply.Returned seen = (Reply.Returned) ending;
    if (expected instanceof Result.Any any) {
      boolean isHandle = call.shape().madeUp().isPresent();
      any.name().ifPresent(name -> keep(name, seen, isHandle));
      return true;
    }
    return expected instanceof Result.Returns returns
        ? accept(returns.value(), seen.object(), seen.names(), call.mints())
        : expected instanceof Result.Done;
  }

  private void keep(String name, Reply.Returned result, boolean isHandle) {
    if (called.contains(name)) {
      named.hold(name, result.object());
    }
    if (!called.contains(name) || referenced.stream().anyMatch(ref -> ref.name().equals(name))) {
      named.name(name, result.object(), result.names(), isHandle);
    }
  }

  /** Whether the observation is this output. */
  boolean accept(Step output, Observation seen) {
    if (seen instanceof Observation.Answer answer) {
      return output instanceof Step.Answer expected
          && expected.answers(answer.call())
          && accept(expected.result(), answer.call(), answer.ending());
    }
    if (!(seen instanceof Observation.Event said)) {
      return false;
    }
    useTokensOf(output);
    if (said.output() instanceof Reply.Data data) {
      return accept(output.event(), data);
    }
    boolean accepted = named.accept(output.event(), said.toString());
    difference = difference.or(named::difference);
    return accepted;
  }

  private boolean accept(Event expected, Reply.Data seen) {
    if (expected.fields().isEmpty() || !expected.channel().equals(seen.channel())) {
      // An event that is known only by its text, as a machine's label is, may hold dots.
      return expected.isSpelled(seen.toString());
    }
    List<Value> fields =
        expected.fields().size() == seen.fields().size()
            ? expected.fields()
            : Value.Dotted.flatten(expected.fields());
    boolean accepted = named.acceptFields(seen.channel(), fields, seen.fields());
    difference = difference.or(named::difference);
    return accepted;
  }

  private boolean accept(
      Value expected, @Nullable Object seen, InstanceNames names, boolean mints) {
    boolean accepted = named.accept(expected, seen, names, mints);
    difference = difference.or(named::difference);
    return accepted;
  }

  void forgetDifference() {
    difference = Optional.empty();
  }

  /** The observation in hand, with the first place where it differs if that is not plain to see. */
  String describe(Observation seen) {
    return difference.map(where -> withFields(seen) + ", where " + where).orElse(seen.toString());
  }

  /** A bean's own text may not show the fields that were compared. */
  private static Observation withFields(Observation seen) {
    if (seen instanceof Observation.Answer answer
        && answer.ending() instanceof Reply.Returned returned
        && !(returned.value() instanceof Value.RecordOf json && json.type().isEmpty())) {
      Value shown = JavaValues.shown(returned.object(), returned.names());
      return new Observation.Answer(
          answer.call(), new Reply.Returned(returned.object(), shown, returned.names()));
    }
    return seen;
  }
}
