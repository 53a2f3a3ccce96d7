/**
 * Makes transition systems smaller. A result is an ordinary system with the same traces, stable
 * failures and divergences, so nothing that uses it need know that it was compressed.
 */
@NullMarked
package dev.pleat.csp.compress;

import org.jspecify.annotations.NullMarked;
