/** What a UML file holds, whichever tool or notation it came from. */
@NullMarked
package dev.pleat.uml.diagram;

import org.jspecify.annotations.NullMarked;
