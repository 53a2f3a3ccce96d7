package dev.pleat.csp.value;

import dev.pleat.model.CspSpelling;

/**
 * A tuple, a sequence, a map, or values joined by dots with no tag to hold them, such as {@code
 * 1.2}.
 */
public final class Row extends Compound {
  private final Kind kind;
  private final boolean isLazy;

  public Row(Kind kind, Value... items) {
    super(items);
    this.kind = kind;
    boolean found = false;
    for (Value item : items) {
      found |= item.isLazy();
    }
    isLazy = found;
  }

  public static Row sequence(Value... items) {
    return new Row(Kind.SEQUENCE, items);
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public boolean isLazy() {
    return isLazy;
  }

  @Override
  public String toString() {
    return switch (kind) {
      case TUPLE -> join(items(), "(", ", ", ")");
      case MAP -> Maps.text(this);
      case DOTS -> join(items(), "", ".", "");
      default -> sequenceText();
    };
  }

  /** A string is a sequence of characters. The empty one is written {@code <>}. */
  private String sequenceText() {
    StringBuilder string = new StringBuilder();
    for (Value item : items()) {
      if (item.kind() != Kind.CHARACTER) {
        return join(items(), "<", ", ", ">");
      }
      string.appendCodePoint((int) ((Scalar) item).number());
    }
    return string.isEmpty() ? "<>" : CspSpelling.string(string.toString());
  }
}
