/** A campaign as it is written, before any name is resolved. Internal to this module. */
@NullMarked
package dev.pleat.schema.syntax;

import org.jspecify.annotations.NullMarked;
