package dev.pleat.csp.value;

/** A value that may not have been worked out yet. */
public interface Lazy {
  Value force();
}
