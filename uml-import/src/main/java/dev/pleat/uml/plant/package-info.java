/** Reads PlantUML's class, object, deployment and state diagrams, through its own parser. */
@NullMarked
package dev.pleat.uml.plant;

import org.jspecify.annotations.NullMarked;
