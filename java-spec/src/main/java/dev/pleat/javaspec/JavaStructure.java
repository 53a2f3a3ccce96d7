package dev.pleat.javaspec;

import dev.pleat.behaviour.Label;
import dev.pleat.behaviour.Node;
import dev.pleat.behaviour.Structure;
import dev.pleat.model.Numbering;
import dev.pleat.model.Value;
import dev.pleat.model.planning.Picture;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The branches of a Java specification, as the transitions and the mutants that plans aim at. */
record JavaStructure(JavaSpecification source) implements Structure {
  @Override
  public List<Transition> transitions() {
    return source.code().branches().transitions();
  }

  /** Each method is a box with its branches inside. */
  @Override
  public Picture picture() {
    Numbering<String> methods = new Numbering<>();
    List<Picture.Line> branches =
        transitions().stream()
            .map(each -> methods.of(each.source()))
            .map(method -> new Picture.Line(method, method, true))
            .toList();
    return new Picture(
        methods.items().stream()
            .map(name -> new Picture.Node(name, Picture.Shape.STATE, Picture.TOP))
            .toList(),
        branches,
        List.of());
  }

  @Override
  public List<Value> constants() {
    return source.code().branches().constants();
  }

  @Override
  public Firings firings(int maxStates) {
    JavaBehaviour behaviour = source.behaviour(maxStates);
    return (from, exchange) -> {
      BitSet sure = new BitSet();
      BitSet possible = new BitSet();
      int position = from;
      for (Label label : exchange) {
        Node node = behaviour.node(position);
        int edge = node.edgeOf(label.bare());
        if (edge < 0) {
          return new Firings.Successor(-1, new BitSet(), possible);
        }
        if (!label.isInput()) {
          sure.or(behaviour.arrival(position, label).surelyFired());
          possible.or(behaviour.arrival(position, label).fired());
        }
        position = node.target(edge);
      }
      return new Firings.Successor(position, sure, possible);
    };
  }

  @Override
  public Mutants mutants(int most, Predicate<List<Integer>> isWanted) {
    List<Mutant> all = new ArrayList<>();
    for (Branches.Condition condition : source.code().branches().conditions()) {
      Stream.of(Mutation.Kind.values())
          .filter(kind -> kind != Mutation.Kind.OFF_BY_ONE || condition.orders())
          .map(kind -> mutant(condition, kind))
          .filter(mutant -> isWanted.test(mutant.transitions()))
          .forEach(all::add);
    }
    int count = Math.min(most, all.size());
    return new Mutants(
        IntStream.range(0, count)
            .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
            .toList(),
        all.size());
  }

  /** Its two ways, and the marks of requirements that follow it in its method. */
  private List<Integer> guardedBy(Branches.Condition condition) {
    List<Transition> all = transitions();
    int first = condition.transition();
    return IntStream.range(first, all.size())
        .takeWhile(
            i ->
                all.get(i).source().equals(all.get(first).source())
                    && !all.get(i).label().equals(Branches.STARTS))
        .filter(i -> i <= first + 1 || !all.get(i).requirements().isEmpty())
        .boxed()
        .toList();
  }

  private Mutant mutant(Branches.Condition condition, Mutation.Kind kind) {
    int first = condition.transition();
    Transition goesOn = transitions().get(first);
    String change =
        switch (kind) {
          case NEGATED -> "is negated";
          case ALWAYS_JUMPS -> "always " + condition.jumps();
          case NEVER_JUMPS -> "always " + condition.goesOn();
          case OFF_BY_ONE -> "is off by one";
        };
    return new Mutant(
        goesOn.place(),
        goesOn.label().replace(condition.goesOn(), "of " + goesOn.source() + " " + change),
        guardedBy(condition),
        List.of(first, first + 1, condition.method()),
        () -> source.mutated(new Mutation(first, kind)));
  }
}
