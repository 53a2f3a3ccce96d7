package dev.pleat.planning.goals;

import dev.pleat.generator.Move;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Several trackers, side by side. */
final class Trackers implements Tracker {
  private final Tracker[] parts;

  Trackers(Tracker[] parts) {
    this.parts = parts;
  }

  @Override
  public Tracker after(Move move, BitSet done, IntConsumer covered) {
    Tracker[] next = new Tracker[parts.length];
    for (int i = 0; i < next.length; i++) {
      next[i] = parts[i].after(move, done, covered);
    }
    return new Trackers(next);
  }

  @Override
  public Tracker interrupted() {
    return new Trackers(Stream.of(parts).map(Tracker::interrupted).toArray(Tracker[]::new));
  }

  @Override
  public double promise() {
    double sum = 0;
    for (Tracker part : parts) {
      sum += part.promise();
    }
    return sum;
  }

  @Override
  public Tracker strict() {
    return new Trackers(Stream.of(parts).map(Tracker::strict).toArray(Tracker[]::new));
  }

  @Override
  public Tracker frugal() {
    return new Trackers(Stream.of(parts).map(Tracker::frugal).toArray(Tracker[]::new));
  }
}
