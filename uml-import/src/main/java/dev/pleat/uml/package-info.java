/**
 * Reads UML files into the model. {@code XmiFilter} hands the UML in a file to Eclipse UML2, {@code
 * UmlFiles} follows references among local files, and {@code ModelBuilder} picks what Pleat uses.
 */
@NullMarked
package dev.pleat.uml;

import org.jspecify.annotations.NullMarked;
