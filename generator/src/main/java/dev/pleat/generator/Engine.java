package dev.pleat.generator;

/** The two ways to find scenarios. They give the same bytes. */
public enum Engine {
  /** Shares search among purposes. */
  SHARED,
  /** The reference: one literal refinement check for each purpose. */
  REFINEMENT
}
