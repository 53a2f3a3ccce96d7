/** Reads the guards and effects of state machines, and finds the values at which guards change. */
@NullMarked
package dev.pleat.uml.action;

import org.jspecify.annotations.NullMarked;
