/** Test cases, the suite file that stores them, and the other formats that they are written in. */
@NullMarked
package dev.pleat.suite;

import org.jspecify.annotations.NullMarked;
