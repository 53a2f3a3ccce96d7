package dev.pleat.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A process to time.
 *
 * @param jvmOptions for {@code ./pleat}, in place of the caller's own
 * @param lastLine what the last line of its output must hold, to show that it did the whole job
 */
record Job(String label, List<String> command, String jvmOptions, Pattern lastLine) {

  /** Runs it once and checks its output, which also warms the file cache. */
  void verify() throws IOException, InterruptedException {
    String last = run(Redirect.PIPE);
    if (!lastLine.matcher(last).find()) {
      throw new IOException(label + " ended with '" + last + "', which lacks " + lastLine);
    }
  }

  /** The wall time of one run, with the output thrown away. */
  double seconds() throws IOException, InterruptedException {
    long start = System.nanoTime();
    run(Redirect.DISCARD);
    return (System.nanoTime() - start) / 1e9;
  }

  /** The last line of output that is not blank; empty if the output goes elsewhere. */
  private String run(Redirect output) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("pleat-benchmark", ".log");
    try {
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectOutput(output).redirectError(errors.toFile());
      builder.environment().put("PLEAT_OPTS", jvmOptions);
      Process process = builder.start();
      process.getOutputStream().close();
      String last;
      try (BufferedReader lines = process.inputReader(UTF_8)) {
        last = lines.lines().filter(line -> !line.isBlank()).reduce("", (earlier, later) -> later);
      }
      int exit = process.waitFor();
      if (exit != 0) {
        throw new IOException(label + " exited with " + exit + "\n" + Files.readString(errors));
      }
      return last;
    } finally {
      Files.delete(errors);
    }
  }
}
