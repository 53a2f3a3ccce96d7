package dev.pleat.csp.process;

import dev.pleat.csp.eval.Env;
import dev.pleat.csp.eval.Evaluator;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.syntax.Pattern;
import dev.pleat.csp.syntax.ProcessExpr.Field;
import dev.pleat.csp.syntax.ProcessExpr.Input;
import dev.pleat.csp.syntax.ProcessExpr.Output;
import dev.pleat.csp.syntax.ProcessExpr.Prefix;
import dev.pleat.csp.value.SetValue;
import dev.pleat.csp.value.Tagged;
import dev.pleat.csp.value.Value;
import dev.pleat.csp.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the events that one prefix offers, each with the variables that its inputs bind. */
final class Prefixes {
  private final Evaluator evaluator;
  private final Offers offers;
  private final Prefix prefix;
  private final Sink sink;
  private final List<Value> chosen = new ArrayList<>();
  private final int internalInputs;

  /** Takes the events, each under the values that the prefix chose for its internal inputs. */
  interface Sink {
    /** Notes a way to choose, which may turn out to offer no event. */
    void choice(List<Value> chosen);

    void event(Value event, Env bound);
  }

  private Prefixes(Evaluator evaluator, Offers offers, Prefix prefix, Sink sink) {
    this.evaluator = evaluator;
    this.offers = offers;
    this.prefix = prefix;
    this.sink = sink;
    internalInputs = internalInputs(prefix);
  }

  static void forEachEvent(Evaluator evaluator, Offers offers, Prefix prefix, Env env, Sink sink) {
    new Prefixes(evaluator, offers, prefix, sink).fill(0, evaluator.eval(prefix.head(), env), env);
  }

  static int internalInputs(Prefix prefix) {
    int count = 0;
    for (Field field : prefix.fields()) {
      count += field instanceof Input input && input.isInternal() ? 1 : 0;
    }
    return count;
  }

  /** Goes on from an input that has taken a value. */
  private void took(int index, Value value, Value start, Env env) {
    if (!((Input) prefix.fields().get(index)).isInternal()) {
      fill(index + 1, start, env);
      return;
    }
    chosen.add(value);
    if (chosen.size() == internalInputs) {
      sink.choice(List.copyOf(chosen));
    }
    fill(index + 1, start, env);
    chosen.remove(chosen.size() - 1);
  }

  /** Fills in the fields from {@code index} on. */
  private void fill(int index, Value start, Env env) {
    Field field = index < prefix.fields().size() ? prefix.fields().get(index) : null;
    try {
      evaluator.budget().enter();
      try {
        if (field instanceof Output output) {
          fill(index + 1, Values.dot(start, evaluator.eval(output.value(), env)), env);
        } else if (field instanceof Input input) {
          input(index, input, start, env);
        } else {
          sink.event(start, env);
        }
      } finally {
        evaluator.budget().leave();
      }
    } catch (Mistake e) {
      throw e.at((field == null ? prefix.span() : field.span()).place());
    }
  }

  private void input(int index, Input input, Value start, Env env) {
    if (!(start instanceof Tagged open && open.tag().isChannel())) {
      throw Values.expected("a channel", start);
    }
    if (open.isWhole()) {
      throw new Mistake(Values.brief(open) + " has no field left for this input");
    }
    SetValue restriction =
        input.restriction() == null ? null : evaluator.eval(input.restriction(), env, Values::set);
    Pattern pattern = input.pattern();
    if (restriction != null && restriction.isListable()) {
      for (Value value : restriction.members()) {
        Env bound = evaluator.matcher().match(pattern, value, env);
        if (bound != null) {
          took(index, value, Values.dot(open, value), bound);
        }
      }
    } else if (restriction == null && pattern instanceof Pattern.Constant constant) {
      took(index, constant.value(), Values.dot(open, constant.value()), env);
    } else if (restriction == null
        && pattern instanceof Pattern.Tag tag
        && !evaluator.matcher().tag(tag).tag().isChannel()) {
      Value value = evaluator.matcher().tag(tag);
      took(index, value, Values.dot(open, value), env);
    } else {
      new Draw(index, pattern, restriction, env).from(open, null);
    }
  }

  /** Draws an input from its field's type. The last input takes all the fields that remain. */
  private final class Draw {
    private final int index;
    private final Pattern pattern;
    private final @Nullable SetValue restriction;
    private final Env env;

    Draw(int index, Pattern pattern, @Nullable SetValue restriction, Env env) {
      this.index = index;
      this.pattern = pattern;
      this.restriction = restriction;
      this.env = env;
    }

    void from(Tagged open, @Nullable Value drawn) {
      evaluator.budget().enter();
      try {
        for (Value next : candidates(open)) {
          evaluator.budget().spend(1);
          Tagged longer = open.tryAppend(next);
          if (longer != null) {
            take(longer, drawn == null ? next : Values.dot(drawn, next));
          }
        }
      } finally {
        evaluator.budget().leave();
      }
    }

    private void take(Tagged event, Value drawn) {
      if (index == prefix.fields().size() - 1 && !event.isWhole()) {
        from(event, drawn);
      } else if (restriction == null || restriction.contains(drawn)) {
        Env bound = evaluator.matcher().match(pattern, drawn, env);
        if (bound != null) {
          took(index, drawn, event, bound);
        }
      }
    }
  }

  private List<Value> candidates(Tagged open) {
    if (open.nextType().isListable()) {
      return Arrays.asList(open.nextType().members());
    }
    int field = open.openField();
    SetValue type = open.tag().fields().get(field).type();
    List<Value> wholeFields =
        type.isListable() ? Arrays.asList(type.members()) : offered(open, field);
    return wholeFields.stream().map(open::nextIn).filter(Objects::nonNull).distinct().toList();
  }

  private List<Value> offered(Tagged open, int field) {
    String channel = open.tag().name();
    return offers
        .of(channel, field)
        .orElseThrow(
            () ->
                new Mistake(
                    "this input has too many values to try: field "
                        + (field + 1)
                        + " of '"
                        + channel
                        + "' is "
                        + open.tag().fields().get(field).text(),
                    "give it values in the campaign, or restrict it, as in ?x:{0..9}"));
  }
}
