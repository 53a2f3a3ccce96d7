package dev.pleat.cli;

import dev.pleat.runner.Deviation;
import dev.pleat.runner.TestResult;
import dev.pleat.runner.Verdict;
import dev.pleat.runner.suite.RunSummary;
import dev.pleat.suite.Wording;
import java.io.IOException;
import java.io.OutputStream;

/** A run in the XML that CI servers read. An inconclusive test is a skipped one. */
final class RunJUnitXml {
  private final RunSpool cases;

  RunJUnitXml(RunSpool cases) {
    this.cases = cases;
  }

  void add(TestResult result) {
    String start =
        "  <testcase classname=\""
            + attribute(result.test().schema())
            + "\" name=\""
            + attribute(Wording.title(result.test()))
            + "\"";
    String element = result.verdict() == Verdict.FAIL ? "failure" : "skipped";
    cases.add(
        start
            + result
                .deviation()
                .map(deviation -> ">\n    " + element(element, deviation) + "\n  </testcase>\n")
                .orElse("/>\n"));
  }

  private static String element(String name, Deviation deviation) {
    String message = "allowed: " + deviation.allowed() + "; seen: " + deviation.seen();
    return "<%s message=\"%s\">%s</%s>"
        .formatted(name, attribute(message), text(RunReport.details(deviation)), name);
  }

  void write(String name, RunSummary summary, OutputStream out) throws IOException {
    cases.write(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"0\" skipped=\"%s\">\n"
            .formatted(attribute(name), summary.tests(), summary.failed(), summary.inconclusive()),
        "</testsuite>\n",
        out);
  }

  private static String attribute(String raw) {
    return text(raw).replace("\"", "&quot;").replace("\n", "&#10;").replace("\t", "&#9;");
  }

  /** Characters that XML cannot hold in any form are spelled as in a Java string. */
  private static String text(String raw) {
    StringBuilder xml = new StringBuilder();
    raw.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&' -> xml.append("&amp;");
                case '<' -> xml.append("&lt;");
                case '>' -> xml.append("&gt;");
                case '\r' -> xml.append("&#13;");
                default -> xml.append(isLegal(c) ? Character.toString(c) : "\\u%04x".formatted(c));
              }
            });
    return xml.toString();
  }

  private static boolean isLegal(int c) {
    return c == '\t'
        || c == '\n'
        || (c >= ' ' && c < 0xD800)
        || (c >= 0xE000 && c <= 0xFFFD)
        || c > 0xFFFF;
  }
}
