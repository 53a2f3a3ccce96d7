package dev.pleat.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pleat.campaign.Assessment;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** One HTML file that needs nothing else. */
public record HtmlReport(String title, Assessment assessment, Optional<RunResults> results) {
  public void write(OutputStream out) throws IOException {
    out.write(
        ("<!doctype html><html lang=\"en\"><title>Pleat</title><p>"
                + assessment.tests().size()
                + " tests</html>\n")
            .getBytes(UTF_8));
  }
}
