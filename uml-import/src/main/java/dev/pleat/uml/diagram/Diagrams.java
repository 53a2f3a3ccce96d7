package dev.pleat.uml.diagram;

import dev.pleat.diagnostic.Diagnostic;
import dev.pleat.model.Instance;
import dev.pleat.model.Model;
import java.util.List;

/**
 * All that was read from a file, and from those that it refers to.
 *
 * @param model with the instances of all deployments
 * @param passedOver what the file has and Pleat does not use, each with its reason
 */
public record Diagrams(
    Model model,
    List<Deployment> deployments,
    List<StateMachine> machines,
    List<Diagnostic> passedOver) {

  /** A named set of instances: a package of objects, a top node, or one diagram of several. */
  public record Deployment(String name, List<Instance> instances) {}
}
