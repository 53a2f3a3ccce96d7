package dev.pleat.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Jobs on the scalable CSP scripts, and Spin's on the philosophers. */
final class CspJobs {
  private static final Path CASES = Path.of("benchmark", "cases");
  private static final Path WORK = Path.of("benchmark", "target", "csp");
  private static final String LARGE_HEAP = "-Xmx2g";

  private CspJobs() {}

  /** Checks a copy of a script with its {@code N} set. It exits with 0 only if all passes. */
  static Job check(String script, int n) throws IOException {
    Path copy = Files.createDirectories(WORK).resolve(script + n + ".csp");
    String text = Files.readString(CASES.resolve(script + ".csp"));
    Files.writeString(copy, text.replaceFirst("(?m)^N = \\d+", "N = " + n));
    return check("check `" + script + ".csp`, N = " + n, copy);
  }

  static Job checkCounters() {
    return check("one exhaustive check of it", CASES.resolve("counters.csp"));
  }

  static Job sampleCounters() {
    return Job.pleat(
            "generate 10,000 sampled tests from `counters.csp`",
            "\"end\":true,\"tests\":10000,",
            "generate",
            CASES.resolve("counters.pleat").toString(),
            "--sample",
            "10000",
            "--format",
            "jsonl")
        .with(LARGE_HEAP);
  }

  /** Compiles Spin's breadth-first search of the philosophers, and gives the job that runs it. */
  static Job spin(int n, long states) throws IOException, InterruptedException {
    Files.createDirectories(WORK);
    inWork(
            "compiling Spin's search",
            """
            for tool in spin gcc; do
              command -v $tool >/dev/null || { echo "this benchmark needs $tool on the PATH" >&2; exit 1; }
            done
            spin -DN=%d -a ../../cases/phils.pml >&2 &&
              gcc -O2 -DNOREDUCE -DSAFETY -DBFS -o pan pan.c
            """
                .formatted(n),
            "")
        .verify();
    return inWork(
        "Spin's compiled search", "./pan -w24 | grep 'states, stored'", " " + states + " states");
  }

  private static Job check(String label, Path script) {
    return Job.pleat(label, "\"verdict\":\"pass\"", "csp", "check", script.toString(), "--json")
        .with(LARGE_HEAP);
  }

  private static Job inWork(String label, String script, String lastLine) {
    return new Job(
        label,
        List.of("sh", "-c", "cd \"$0\" || exit\n" + script, WORK.toString()),
        "",
        Pattern.compile(lastLine));
  }
}
