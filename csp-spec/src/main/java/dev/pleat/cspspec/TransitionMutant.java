package dev.pleat.cspspec;

import dev.pleat.csp.Mutant;
import java.util.List;

/** A script's mutant, with the indices of the transitions that it changes. */
record TransitionMutant(Mutant mutant, List<Integer> transitions) {}
