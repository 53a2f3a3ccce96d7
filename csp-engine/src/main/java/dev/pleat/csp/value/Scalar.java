package dev.pleat.csp.value;

import dev.pleat.model.events.CspSpelling;
import java.util.stream.IntStream;

/** An integer, a boolean (0 or 1) or a character (its code point). */
public record Scalar(Kind kind, long number) implements Value {
  public static final Scalar FALSE = new Scalar(Kind.BOOLEAN, 0);
  public static final Scalar TRUE = new Scalar(Kind.BOOLEAN, 1);

  /** States share these, so they take less room and are mostly compared without being fetched. */
  private static final Scalar[] SMALL =
      IntStream.range(0, 1024).mapToObj(n -> new Scalar(Kind.INTEGER, n)).toArray(Scalar[]::new);

  public static Scalar of(long integer) {
    return integer >= 0 && integer < SMALL.length
        ? SMALL[(int) integer]
        : new Scalar(Kind.INTEGER, integer);
  }

  public static Scalar of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Scalar that && number == that.number && kind == that.kind;
  }

  // An enum's own hash code would differ from run to run.
  @Override
  public int hashCode() {
    return Long.hashCode(number);
  }

  @Override
  public String toString() {
    if (kind == Kind.CHARACTER) {
      return CspSpelling.character((int) number);
    }
    return kind == Kind.BOOLEAN ? Boolean.toString(number != 0) : Long.toString(number);
  }
}
