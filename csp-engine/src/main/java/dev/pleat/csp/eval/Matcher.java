package dev.pleat.csp.eval;

import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.syntax.Pattern;
import dev.pleat.csp.value.Lazy;
import dev.pleat.csp.value.LazySequence;
import dev.pleat.csp.value.Row;
import dev.pleat.csp.value.SetValue;
import dev.pleat.csp.value.Tagged;
import dev.pleat.csp.value.Value;
import dev.pleat.csp.value.Value.Kind;
import dev.pleat.csp.value.Values;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Matches values against patterns. A match is the environment with the variables; null if none. */
public final class Matcher {
  private final Evaluator evaluator;

  Matcher(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** A variable or wildcard leaves its value unevaluated. */
  public @Nullable Env match(Pattern pattern, Lazy lazy, Env env) {
    if (pattern instanceof Pattern.Variable variable) {
      return env.with(variable.binder(), lazy);
    }
    if (pattern instanceof Pattern.Wildcard) {
      return env;
    }
    evaluator.budget().enter();
    try {
      return takeApart(pattern, lazy.force(), env);
    } finally {
      evaluator.budget().leave();
    }
  }

  @Nullable Env matchAll(List<Pattern> patterns, Lazy[] values, Env env) {
    Env bound = patterns.size() == values.length ? env : null;
    for (int i = 0; bound != null && i < values.length; i++) {
      bound = match(patterns.get(i), values[i], bound);
    }
    return bound;
  }

  /** The channel or constructor that a pattern names. */
  public Tagged tag(Pattern.Tag pattern) {
    return (Tagged) evaluator.global(pattern.binder()).force();
  }

  private @Nullable Env takeApart(Pattern pattern, Value value, Env env) {
    if (pattern instanceof Pattern.Constant constant) {
      int length = constant.value() instanceof Row string ? string.items().length : 0;
      return constant.value().equals(start(value, length + 1)) ? env : null;
    }
    if (pattern instanceof Pattern.Tag tag) {
      return hasTag(value, tag) && ((Tagged) value).items().length == 0 ? env : null;
    }
    if (pattern instanceof Pattern.Both both) {
      Env bound = match(both.left(), value, env);
      return bound == null ? null : match(both.right(), value, bound);
    }
    if (pattern instanceof Pattern.Dots dots) {
      return matchDots(dots.parts(), value, env);
    }
    if (pattern instanceof Pattern.Concatenation joined) {
      return value.kind() == Kind.SEQUENCE ? split(joined, value, env) : null;
    }
    Pattern.Items items = (Pattern.Items) pattern;
    if (value.kind() != items.kind()) {
      return null;
    }
    if (value instanceof SetValue set) {
      return set.isListable() ? matchAll(items.items(), set.members(), env) : null;
    }
    return matchAll(items.items(), ((Row) start(value, items.items().size() + 1)).items(), env);
  }

  /** As much of a lazy sequence as a pattern of known length must see. */
  private Value start(Value value, int length) {
    return value instanceof LazySequence
        ? new Cursor(value, evaluator.budget()).take(length)
        : value;
  }

  /** A channel's name is easily taken for a variable, and would then match nothing in silence. */
  private boolean hasTag(Value value, Pattern.Tag pattern) {
    Tagged wanted = tag(pattern);
    if (wanted.tag().isChannel() && !(value instanceof Tagged event && event.tag().isChannel())) {
      throw new Mistake(
          "'" + wanted + "' is a channel, so as a pattern it cannot match " + Values.brief(value),
          "give the variable another name");
    }
    return value instanceof Tagged tagged && tagged.tag() == wanted.tag();
  }

  /** A tag opens a value into its fields, and the last part takes all that is left. */
  private @Nullable Env matchDots(List<Pattern> parts, Value value, Env env) {
    Deque<Value> rest = new ArrayDeque<>(Arrays.asList(Values.undot(value)));
    Env bound = env;
    for (int i = 0; i < parts.size(); i++) {
      if (bound == null || rest.isEmpty()) {
        return null;
      }
      Value next = rest.pop();
      boolean isLast = i == parts.size() - 1;
      if (parts.get(i) instanceof Pattern.Tag tag) {
        if (!hasTag(next, tag)) {
          return null;
        }
        pushFields((Tagged) next, rest);
      } else if (!isLast && rest.isEmpty() && next instanceof Tagged tagged) {
        // As in c.x against an event: the variable stands for the tag.
        pushFields(tagged, rest);
        bound = match(parts.get(i), new Tagged(tagged.tag()), bound);
      } else {
        while (isLast && !rest.isEmpty()) {
          next = Values.dot(next, rest.pop());
        }
        bound = match(parts.get(i), next, bound);
      }
    }
    return rest.isEmpty() ? bound : null;
  }

  private static void pushFields(Tagged tagged, Deque<Value> rest) {
    for (int i = tagged.items().length - 1; i >= 0; i--) {
      rest.push(tagged.items()[i]);
    }
  }

  private @Nullable Env split(Pattern.Concatenation pattern, Value sequence, Env env) {
    List<Integer> lengths = pattern.lengths();
    Cursor cursor = new Cursor(sequence, evaluator.budget());
    Env bound = env;
    for (int i = 0; bound != null && i < lengths.size(); i++) {
      int length = lengths.get(i);
      if (length < 0 && i == lengths.size() - 1) {
        return match(pattern.parts().get(i), cursor.remainder(), bound);
      }
      if (length < 0) {
        int fixed = lengths.stream().mapToInt(each -> Math.max(0, each)).sum();
        length = Math.max(0, Values.sequence(evaluator.sequences().whole(sequence)).length - fixed);
      }
      Row part = cursor.take(length);
      bound = part.items().length == length ? match(pattern.parts().get(i), part, bound) : null;
    }
    return bound == null || cursor.hasNext() ? null : bound;
  }
}
