package dev.pleat.csp.value;

import java.util.Arrays;

/**
 * A sequence of which only the first items, at least one, are known. Only the evaluator sees one:
 * sets, events and results hold sequences worked out in full. Two that are equal are the same
 * sequence, but not the other way round, which at worst keeps two states apart.
 */
public final class LazySequence implements Value {
  private final Value[] items;
  private final int first;
  private final Lazy rest;
  private final boolean isEndless;
  private final int depth;
  private Value settled = this;
  private boolean isLong;

  /** The items from {@code first} on, and then the sequence {@code rest}. */
  public LazySequence(Value[] items, int first, Lazy rest, boolean isEndless) {
    this.items = items;
    this.first = first;
    this.rest = rest;
    this.isEndless = isEndless;
    depth = Compound.depthAbove(new Value[] {items[first]});
  }

  /** {@code <from..>}. */
  public static LazySequence from(long from) {
    return new LazySequence(new Value[] {Scalar.of(from)}, 0, new After(from), true);
  }

  private record After(long last) implements Lazy {
    @Override
    public Value force() {
      return last == Long.MAX_VALUE ? Row.sequence() : from(last + 1);
    }
  }

  /** The array is shared, and must not be changed. */
  public Value[] items() {
    return items;
  }

  public int first() {
    return first;
  }

  public Lazy rest() {
    return rest;
  }

  /** Whether it is drawn from a range without end, so that its end can never be reached. */
  public boolean isEndless() {
    return isEndless;
  }

  /** The same sequence worked out in full, if that has been done; else this. */
  public Value settled() {
    return settled;
  }

  public void settleAs(Row whole) {
    settled = whole;
  }

  /** Whether a search for its end has been given up. */
  public boolean isLong() {
    return isLong || isEndless;
  }

  public void markAsLong() {
    isLong = true;
  }

  @Override
  public Kind kind() {
    return Kind.SEQUENCE;
  }

  @Override
  public boolean isLazy() {
    return true;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof LazySequence that
        && rest.equals(that.rest)
        && Arrays.equals(items, first, items.length, that.items, that.first, that.items.length);
  }

  @Override
  public int hashCode() {
    return 31 * rest.hashCode() + items.length - first;
  }

  @Override
  public String toString() {
    return Compound.join(Arrays.copyOfRange(items, first, items.length), "<", ", ", ", ...>");
  }
}
