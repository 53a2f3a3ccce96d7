package dev.pleat.planning.mutants;

import dev.pleat.behaviour.Specification;
import dev.pleat.behaviour.Structure;
import dev.pleat.diagnostic.InvalidInputException;
import java.util.List;

/** What one mutant has in place of each region. It is loaded once, when first needed. */
final class Counterparts {
  private final Structure.Mutant mutant;
  private final int regions;
  private List<Specification> loaded = List.of();

  Counterparts(Structure.Mutant mutant, int regions) {
    this.mutant = mutant;
    this.regions = regions;
  }

  Specification of(int region) {
    if (loaded.isEmpty()) {
      Specification whole = mutant.specification().get();
      loaded = regions == 1 ? List.of(whole) : whole.components();
    }
    if (loaded.size() != regions) {
      throw new InvalidInputException(mutant.place(), "the mutant has other components");
    }
    return loaded.get(region);
  }
}
