package dev.pleat.conformance.register;

import dev.pleat.suite.Step;
import java.util.List;

/** Tests for a register automaton, made on demand, and what passing them proves. */
public record RegisterSuite(Iterable<List<Step>> tests, String guarantee) {}
