/** Translates state machines to CSPm, by UML's rules of run to completion. */
@NullMarked
package dev.pleat.uml.machine;

import org.jspecify.annotations.NullMarked;
