package dev.pleat.suite;

import java.io.IOException;
import java.io.OutputStream;

/**
 * A way to write a suite: a head, the outcomes, a tail. An outcome's bytes do not depend on its
 * neighbours, so threads can each encode a stretch.
 */
public interface SuiteFormat {
  String head();

  /** An encoder for one thread. */
  Encoder encoder(OutputStream out) throws IOException;

  String tail(Totals totals);

  /** Writes outcomes in UTF-8. */
  interface Encoder {
    /** Says where the next outcome stands among those of its schema, from 0. */
    default void moveTo(int position) {}

    void write(Outcome outcome) throws IOException;

    void flush() throws IOException;
  }
}
