package dev.pleat.csp.check;

import dev.pleat.csp.Assertion.Model;
import dev.pleat.csp.EventOrder;
import dev.pleat.csp.TransitionSystem;
import dev.pleat.csp.network.LeastSize;
import dev.pleat.csp.network.Network;
import dev.pleat.csp.network.NormalNode;
import dev.pleat.csp.network.Sweep;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tries to prove a claim about a compiled network on all cores. The sequential checker does the
 * rest, and finds every counterexample.
 */
final class SweepingChecker {
  /** A smaller network is checked before its specification, which may be huge, is tabulated. */
  private static final int SMALL = 10_000;

  private final Checker checker;
  private final EventOrder order;
  private final OptionalInt maxStates;
  private volatile @Nullable Sweep running;
  private long transitions;

  SweepingChecker(Checker checker, EventOrder order, OptionalInt maxStates) {
    this.checker = checker;
    this.order = order;
    this.maxStates = maxStates;
  }

  /** Another thread gets an estimate. */
  int states() {
    Sweep sweep = running;
    return sweep == null ? checker.states() : (int) sweep.states();
  }

  /** The transitions of the sweep that proved the claim, or 0. */
  long transitions() {
    return transitions;
  }

  Verdict deadlockFree(TransitionSystem process, Model model) {
    Verdict verdict =
        decide(
            network(process, model).map(Sweep::deadlockFreedom),
            process,
            system -> checker.deadlockFree(system, model));
    if (verdict instanceof Verdict.Undecided
        && maxStates.isEmpty()
        && process.network().isPresent()) {
      return RandomWalks.toDeadlock(process)
          .<Verdict>map(
              trace -> new Verdict.Fail(trace, new Ending.DeadlocksOnAWalk(), verdict.states()))
          .orElse(verdict);
    }
    return verdict;
  }

  Verdict divergenceFree(TransitionSystem process) {
    return decide(network(process, Model.FD).map(Sweep::census), process, checker::divergenceFree);
  }

  Verdict refines(TransitionSystem spec, Model model, TransitionSystem impl) {
    Function<TransitionSystem, Verdict> check =
        system -> checker.refines(Limits.bounded(spec, maxStates), model, system);
    Optional<Network> network = network(impl, model);
    Optional<List<NormalNode>> nodes = Optional.empty();
    if (network.isPresent()) {
      Verdict trial = check.apply(Limits.bounded(impl, SMALL));
      if (trial instanceof Verdict.Pass) {
        return trial;
      }
      if (trial instanceof Verdict.Undecided) {
        nodes = NormalTables.of(spec, model, order);
      }
    }
    return decide(nodes.map(each -> Sweep.refinement(each, network.orElseThrow())), impl, check);
  }

  /** A sweep does not look for divergence, so in FD the tables must rule it out. */
  private static Optional<Network> network(TransitionSystem process, Model model) {
    return process.network().filter(each -> model != Model.FD || each.isPlainlyDivergenceFree());
  }

  private Verdict decide(
      Optional<Sweep> sweep, TransitionSystem process, Function<TransitionSystem, Verdict> check) {
    if (maxStates.isEmpty()
        && process.network().filter(each -> LeastSize.exceeds(each, Limits.SEARCH)).isPresent()) {
      // It cannot be seen whole, so only a short search for a counterexample is worth its time.
      return check.apply(Limits.bounded(process, Limits.LAZY));
    }
    if (sweep.isEmpty()) {
      return check.apply(Limits.bounded(process, maxStates));
    }
    int limit = maxStates.orElse(Limits.sweep(sweep.get().width()));
    running = sweep.get();
    Sweep.Result result = sweep.get().run(limit, Runtime.getRuntime().availableProcessors());
    running = null;
    transitions = result.transitions();
    return switch (result.ending()) {
      case PROVED -> new Verdict.Pass((int) result.states());
      case FAULT -> check.apply(process);
      // A fault that lies behind many taus comes late in a sweep, but may come early by traces.
      case LIMIT ->
          check.apply(Limits.bounded(process, Limits.LAZY)) instanceof Verdict.Fail fail
              ? fail
              : new Verdict.Undecided(limit, limit);
    };
  }
}
