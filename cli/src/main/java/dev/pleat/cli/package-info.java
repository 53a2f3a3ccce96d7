/** The {@code pleat} command: options in, results and messages out. It holds no algorithm. */
@NullMarked
package dev.pleat.cli;

import org.jspecify.annotations.NullMarked;
