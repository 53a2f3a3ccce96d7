package dev.pleat.runner.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.OutputStream;
import java.util.List;

/** Keeps the end of what a child writes to standard error. */
final class ErrorTail extends OutputStream {
  private static final int BYTES = 2_048;
  private static final int LINES = 12;

  private final byte[] tail = new byte[BYTES];
  private int size;

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int added = Math.min(length, BYTES);
    int kept = Math.min(size, BYTES - added);
    System.arraycopy(tail, size - kept, tail, 0, kept);
    System.arraycopy(bytes, offset + length - added, tail, kept, added);
    size = kept + added;
  }

  /** The last lines as a clause of a message; empty if there are none. */
  synchronized String clause() {
    List<String> lines =
        new String(tail, 0, size, UTF_8).lines().filter(line -> !line.isBlank()).toList();
    return lines.isEmpty()
        ? ""
        : lines.stream()
            .skip(Math.max(0, lines.size() - LINES))
            .map(line -> "\n    | " + line.replaceAll("[\\p{Cc}&&[^\t]]", "?"))
            .collect(joining("", "; its standard error ended with", ""));
  }
}
