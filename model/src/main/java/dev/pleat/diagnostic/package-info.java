/** Users' text, places in it, and what Pleat says when that text is wrong or too large. */
@NullMarked
package dev.pleat.diagnostic;

import org.jspecify.annotations.NullMarked;
