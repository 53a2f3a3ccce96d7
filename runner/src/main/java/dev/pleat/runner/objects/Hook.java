package dev.pleat.runner.objects;

/** A check or a teardown. */
@FunctionalInterface
public interface Hook<T> {
  void accept(T subject) throws Exception;
}
