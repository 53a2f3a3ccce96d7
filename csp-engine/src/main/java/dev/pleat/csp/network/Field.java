package dev.pleat.csp.network;

/** Where a number lies in a packed state. */
record Field(int word, int shift, long mask) {
  int read(long[] states, int offset) {
    return (int) (states[offset + word] >>> shift & mask);
  }

  void write(long[] states, int offset, int value) {
    states[offset + word] = (states[offset + word] & ~(mask << shift)) | (long) value << shift;
  }

  /** The next free place for the numbers below {@code count}. No field spans two words. */
  Field next(int count) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
    int used = shift + Long.bitCount(mask);
    long nextMask = (1L << bits) - 1;
    return used + bits <= Long.SIZE
        ? new Field(word, used, nextMask)
        : new Field(word + 1, 0, nextMask);
  }
}
