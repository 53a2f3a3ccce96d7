package dev.pleat.suite;

import dev.pleat.model.CspSpelling;
import dev.pleat.model.CspValueReader;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the answers that a suite has only as the text of their events. */
public final class AnswerEvents {
  private static final Pattern ANSWER =
      Pattern.compile("\\w+_(return|throw)'?\\.([\\w']+)(?:\\.(.*))?");

  private AnswerEvents() {}

  /**
   * The results that the event may stand for; none if it is no answer to the call.
   *
   * @param isToken whether a name stands for an earlier result
   */
  public static List<Result> read(String event, Step.Call call, Predicate<String> isToken) {
    Matcher parts = ANSWER.matcher(event);
    String channel = call.event().split("['.]", 2)[0];
    if (!parts.matches()
        || !parts.group(2).equals(CspSpelling.name(call.instance()))
        || !event.startsWith(channel + "_" + parts.group(1))) {
      return List.of();
    }
    String field = parts.group(3);
    if (field == null) {
      return List.of(new Result.Done());
    }
    if (parts.group(1).equals("throw")) {
      return List.of(new Result.Throws(CspSpelling.nameOf(field)));
    }
    // The text does not say its type, so it is read as each that it could have.
    return Stream.of(Type.Primitive.DECIMAL, Type.Primitive.STRING)
        .map(type -> tokens(CspValueReader.read(field, type), call.mints() ? any -> true : isToken))
        .distinct()
        .<Result>map(Result.Returns::new)
        .toList();
  }

  private static Value tokens(Value value, Predicate<String> isToken) {
    if (value instanceof Value.Sequence list) {
      return new Value.Sequence(list.items().stream().map(item -> tokens(item, isToken)).toList());
    }
    return value instanceof Value.Symbol symbol && isToken.test(symbol.name())
        ? new Value.Ref(symbol.name())
        : value;
  }
}
