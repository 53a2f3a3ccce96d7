package dev.pleat.cli;

import dev.pleat.campaign.Campaign;
import dev.pleat.suite.CspFormat;
import dev.pleat.suite.JsonLinesFormat;
import dev.pleat.suite.SuiteFormat;
import dev.pleat.suite.TextFormat;

/** The values of {@code --format}. */
enum SuiteFormats {
  TEXT,
  JSONL,
  CSP;

  static SuiteFormats ofExtension(String extension) {
    return switch (extension) {
      case "jsonl", "json", "ndjson" -> JSONL;
      case "csp", "cspm" -> CSP;
      default -> TEXT;
    };
  }

  SuiteFormat create(Campaign campaign) {
    return switch (this) {
      case TEXT -> new TextFormat();
      case JSONL -> new JsonLinesFormat();
      case CSP -> new CspFormat(campaign.cspContext());
    };
  }
}
