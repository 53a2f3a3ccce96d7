package dev.pleat.schema;

import dev.pleat.diagnostic.SourceText;
import java.util.Optional;

/** A campaign's {@code spec} line. The texts are CSPm expressions, embedded in the campaign. */
public record SpecDeclaration(
    FileReference file,
    SourceText process,
    Optional<SourceText> inputs,
    Optional<SourceText> outputs,
    boolean eager) {}
