package dev.pleat.generator;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Searches that found no scenario, by the legs that they looked at. Any purpose that starts with
 * the same legs would be searched in the same way, to the same end.
 */
final class FailedPrefixes {
  private static final int CAPACITY = 100_000;

  private static final class Prefix {
    final Map<Leg, Prefix> longer = new ConcurrentHashMap<>(2);
    volatile @Nullable Finding finding;
  }

  private final Prefix empty = new Prefix();
  private final AtomicInteger size = new AtomicInteger();

  @Nullable Finding of(Leg[] purpose) {
    Prefix prefix = empty;
    for (Leg leg : purpose) {
      prefix = prefix.longer.get(leg);
      if (prefix == null) {
        return null;
      }
      if (prefix.finding != null) {
        return prefix.finding;
      }
    }
    return null;
  }

  void remember(Leg[] purpose, Finding finding) {
    int last =
        finding instanceof Finding.Dead dead
            ? dead.at()
            : finding instanceof Finding.Stopped stopped ? stopped.met() : purpose.length;
    if (last == purpose.length) {
      return;
    }
    if (size.addAndGet(last + 1) > CAPACITY) {
      size.set(0);
      empty.longer.clear();
    }
    Prefix prefix = empty;
    for (int i = 0; i <= last; i++) {
      prefix = prefix.longer.computeIfAbsent(purpose[i], unused -> new Prefix());
    }
    prefix.finding = finding;
  }
}
