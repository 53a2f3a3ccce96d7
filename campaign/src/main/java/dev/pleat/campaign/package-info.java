/** The Java API: loads a campaign's files, and joins the stages from schema to written suite. */
@NullMarked
package dev.pleat.campaign;

import org.jspecify.annotations.NullMarked;
