/**
 * Compiles a static network of processes to tables and synchronisation rules, and explores it as
 * packed integers, on all cores. These are the supercombinators of Gibson-Robinson and others,
 * TACAS 2014.
 */
@NullMarked
package dev.pleat.csp.network;

import org.jspecify.annotations.NullMarked;
