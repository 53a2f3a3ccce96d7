/** Chooses few purposes from a family, and knows nothing else. */
@NullMarked
package dev.pleat.sampling;

import org.jspecify.annotations.NullMarked;
