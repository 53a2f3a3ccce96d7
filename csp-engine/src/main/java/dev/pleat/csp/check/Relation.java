package dev.pleat.csp.check;

/** When an implementation conforms to a specification. Neither relation judges inputs. */
public enum Relation {
  /** Tretmans's relation: as {@link #CSPIOCO}, with silence observed as one more output. */
  IOCO,

  /** After each trace of the specification, it allows every output of the implementation. */
  CSPIOCO
}
