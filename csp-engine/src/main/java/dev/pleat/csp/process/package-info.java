/**
 * The operational semantics of CSP, after Roscoe's "Understanding Concurrent Systems". A state is a
 * hash-consed term, whose leaves are pieces of syntax with the values of their free variables.
 */
@NullMarked
package dev.pleat.csp.process;

import org.jspecify.annotations.NullMarked;
