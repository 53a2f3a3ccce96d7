package dev.pleat.generator;

import dev.pleat.csp.StateLimitReached;

/** A search for one purpose's scenario, within a budget. */
interface ScenarioSearch {

  /** The scenario or the proof that there is none; it throws at a limit. */
  Finding explore(SpecGraph graph, Goal purpose, SearchBudget budget);

  default Finding find(SpecGraph graph, Leg[] purpose, SearchBudget budget) {
    return find(graph, Goal.of(purpose), budget);
  }

  default Finding find(SpecGraph graph, Goal purpose, SearchBudget budget) {
    try {
      budget.see(graph.initial());

      return explore(graph, purpose, budget);
    } catch (SearchBudget.Exhausted | StateLimitReached limit) {
      return new Finding.Stopped(budget.met(), budget.limitReached());
    }
  }
}
