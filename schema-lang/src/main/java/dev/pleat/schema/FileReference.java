package dev.pleat.schema;

import dev.pleat.diagnostic.Place;

/** A path as the campaign writes it, relative to the campaign's own folder. */
public record FileReference(String path, Place place) {}
