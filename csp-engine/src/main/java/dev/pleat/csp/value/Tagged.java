package dev.pleat.csp.value;

import dev.pleat.csp.limit.Mistake;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An event or a datatype's value: a tag with its first fields, or all of them. Every field is of
 * its type, except that the last may itself be unfinished, as in {@code send.Data}.
 */
public final class Tagged extends Compound {
  private final Tag tag;

  public Tagged(Tag tag) {
    this(tag, new Value[0]);
  }

  private Tagged(Tag tag, Value[] fields) {
    super(fields);
    this.tag = tag;
  }

  public Tag tag() {
    return tag;
  }

  @Override
  public Kind kind() {
    return Kind.TAGGED;
  }

  @Override
  protected int label() {
    return tag.order();
  }

  public boolean isWhole() {
    return items().length == tag.fields().size() && unfinishedField() == null;
  }

  /** The index of the field that the next value goes into. */
  public int openField() {
    return unfinishedField() == null ? items().length : items().length - 1;
  }

  /** The type of the value that must come next. */
  public SetValue nextType() {
    Tagged inner = unfinishedField();
    return inner == null ? tag.fields().get(items().length).type() : inner.nextType();
  }

  /** The value that comes next in {@code field}, if that is a way to finish the open field. */
  public @Nullable Value nextIn(Value field) {
    Tagged inner = unfinishedField();
    if (inner == null) {
      return field;
    }
    return field instanceof Tagged whole && whole.isWhole() && whole.startsWith(inner)
        ? inner.nextIn(whole.items()[inner.openField()])
        : null;
  }

  /** This unfinished value with one more, or null if that leaves a field outside its type. */
  public @Nullable Tagged tryAppend(Value next) {
    Tagged inner = unfinishedField();
    Value field = inner == null ? next : inner.tryAppend(next);
    int index = openField();
    if (field == null || !(isUnfinished(field) || tag.fields().get(index).type().contains(field))) {
      return null;
    }
    Value[] fields = Arrays.copyOf(items(), index + 1);
    fields[index] = field;
    return new Tagged(tag, fields);
  }

  Tagged append(Value next) {
    Tagged longer = tryAppend(next);
    if (longer != null) {
      return longer;
    }
    Tagged inner = unfinishedField();
    Value field = inner == null ? next : inner.append(next);
    throw new Mistake(
        Values.brief(field) + " is outside the type of '" + tag.name() + "'",
        "field " + (openField() + 1) + " is " + tag.fields().get(openField()).text());
  }

  /** What a dot must add to this unfinished value to make {@code whole}. */
  public Value restOf(Tagged whole) {
    Tagged inner = unfinishedField();
    Value open = whole.items()[openField()];
    Value rest = inner == null ? open : inner.restOf((Tagged) open);
    for (int i = openField() + 1; i < whole.items().length; i++) {
      rest = Values.dot(rest, whole.items()[i]);
    }
    return rest;
  }

  boolean startsWith(Tagged prefix) {
    int length = prefix.items().length;
    if (tag != prefix.tag || length > items().length) {
      return false;
    }
    int whole = prefix.openField();
    return Arrays.equals(items(), 0, whole, prefix.items(), 0, whole)
        && (whole == length
            || (items()[whole] instanceof Tagged field
                && field.startsWith((Tagged) prefix.items()[whole])));
  }

  /** A bound on the number of ways to finish this value. */
  long completions() {
    if (items().length == 0) {
      return tag.count();
    }
    Tagged inner = unfinishedField();
    return SetValue.times(inner == null ? 1 : inner.completions(), tag.countFrom(items().length));
  }

  static boolean isUnfinished(Value value) {
    return value instanceof Tagged tagged && !tagged.isWhole();
  }

  private @Nullable Tagged unfinishedField() {
    int last = items().length - 1;
    return last >= 0 && isUnfinished(items()[last]) ? (Tagged) items()[last] : null;
  }

  @Override
  public String toString() {
    return items().length == 0 ? tag.name() : join(items(), tag.name() + ".", ".", "");
  }
}
