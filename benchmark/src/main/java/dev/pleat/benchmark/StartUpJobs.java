package dev.pleat.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Jobs so small that they measure only the start. */
final class StartUpJobs {
  private StartUpJobs() {}

  static Job count(String example) {
    String campaign = "examples/" + example + "/" + example + ".pleat";
    return Job.pleat(
        "count `" + campaign + "`", "\"purposes\":\"\\d+\"", "count", campaign, "--json");
  }

  static Job bareJvm() {
    return new Job(
        "a JVM with an empty `main`",
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Empty.class.getName()),
        "",
        Pattern.compile("^$"));
  }

  static final class Empty {
    private Empty() {}

    public static void main(String[] arguments) {}
  }
}
