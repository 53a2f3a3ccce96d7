package dev.pleat.schema;

import dev.pleat.model.CallMapping;
import dev.pleat.model.Model;
import java.util.List;

/** What a specification may need of its campaign, as far as the campaign has it right. */
public record Outline(Model model, List<CallMapping> mappings) {}
