package dev.pleat.schema;

import dev.pleat.diagnostic.Place;
import dev.pleat.model.Avoided;

/**
 * A checked schema.
 *
 * @param place where its name is declared
 */
public record Schema(String name, Place place, Expression body, Avoided avoided) {}
