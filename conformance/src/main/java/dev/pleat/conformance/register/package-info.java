/** Complete suites for register automata, which store data and compare it only for equality. */
@NullMarked
package dev.pleat.conformance.register;

import org.jspecify.annotations.NullMarked;
