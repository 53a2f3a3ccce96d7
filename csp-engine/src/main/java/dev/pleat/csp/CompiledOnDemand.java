package dev.pleat.csp;

import dev.pleat.csp.network.Network;
import dev.pleat.csp.network.NumberedStates;
import dev.pleat.csp.store.Moves;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A process that is compiled when first explored, and is taken term by term if it cannot be. */
final class CompiledOnDemand implements TransitionSystem {
  private final Supplier<Optional<Network>> compiler;
  private final TransitionSystem terms;
  private boolean tried;
  private @Nullable Network network;
  private @Nullable NumberedStates compiled;

  CompiledOnDemand(Supplier<Optional<Network>> compiler, TransitionSystem terms) {
    this.compiler = compiler;
    this.terms = terms;
  }

  /** Both ways number it 0. */
  @Override
  public int initial() {
    return 0;
  }

  @Override
  public void transitions(int state, Sink sink) {
    compile();
    if (compiled == null) {
      terms.transitions(state, sink);
      return;
    }
    Moves moves = compiled.moves(state);
    for (int i = 0; i < moves.size(); i++) {
      sink.accept(moves.event(i), moves.target(i));
    }
  }

  @Override
  public Optional<Network> network() {
    compile();
    return Optional.ofNullable(network);
  }

  private void compile() {
    if (!tried) {
      network = compiler.get().orElse(null);
      compiled = network == null ? null : new NumberedStates(network);
      tried = true;
    }
  }
}
