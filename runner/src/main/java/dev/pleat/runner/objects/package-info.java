/** Runs tests on plain Java objects, by binding each call to a public method. */
@NullMarked
package dev.pleat.runner.objects;

import org.jspecify.annotations.NullMarked;
