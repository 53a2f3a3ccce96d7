/** Tests a program in any language: a child process that speaks JSON Lines. */
@NullMarked
package dev.pleat.runner.command;

import org.jspecify.annotations.NullMarked;
