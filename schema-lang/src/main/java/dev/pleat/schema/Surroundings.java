package dev.pleat.schema;

import dev.pleat.diagnostic.Diagnostic;
import java.util.List;

/**
 * What the files that a campaign names turned out to hold.
 *
 * @param models those that loaded
 * @param channels in order of declaration; empty if there is no specification, or it did not load
 * @param problems why files did not load. They are reported with the campaign's own errors, in
 *     place of the unknown names that follow from them.
 */
public record Surroundings(
    List<ImportedModel> models, List<Channel> channels, List<Diagnostic> problems) {}
