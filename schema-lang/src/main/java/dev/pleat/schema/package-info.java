/** Reads a campaign's text, and checks its schemas against the model and the specification. */
@NullMarked
package dev.pleat.schema;

import org.jspecify.annotations.NullMarked;
