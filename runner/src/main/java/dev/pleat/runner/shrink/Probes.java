package dev.pleat.runner.shrink;

import static java.util.stream.Collectors.toSet;

import dev.pleat.runner.Deviation;
import dev.pleat.runner.Symptom;
import dev.pleat.suite.Outcome.TestCase;
import dev.pleat.suite.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tries variants of a shrunk failure, to find the operation that is to blame. If {@code size},
 * {@code peek} and {@code contains} all pass before {@code clear} and fail after it, that is one
 * bug in {@code clear}, and not three.
 */
final class Probes {
  private static final int MAX_OPERATIONS = 40;
  private static final int LONGEST_PROBED = 12;

  /** Two operations that fail after the first {@code add} may well have a bug each. */
  private static final int SURE_OF_DAMAGE = 3;

  /** One input of each operation, by its instance and name. */
  private final Map<List<String>, Sent> examples = new LinkedHashMap<>();

  private final Trials trials;
  private final InstanceClasses classes;

  Probes(Trials trials, InstanceClasses classes) {
    this.classes = classes;
    this.trials = trials;
  }

  /** Takes note of the test's operations. */
  void learn(TestCase test) {
    List<Step> steps = test.steps();
    for (int i = 0; i < steps.size() && examples.size() < MAX_OPERATIONS; i++) {
      Step step = steps.get(i);
      if (step.isInput()) {
        List<String> key =
            List.of(
                step instanceof Step.Call call ? call.instance() : "", Likeness.operationOf(step));
        if (!examples.containsKey(key) && !step.event().hasReferences()) {
          examples.put(key, Sent.at(steps, i));
        }
      }
    }
  }

  /**
   * The evidence on a failure.
   *
   * @param inputs those of the failure, none of which can be dropped
   */
  Witness witness(Deviation failure, List<Sent> inputs, Candidates candidates) {
    Likeness likeness = Likeness.of(failure, classes);
    List<Sent> before = inputs.subList(0, Math.max(0, inputs.size() - 1));
    boolean judged = !inputs.isEmpty() && candidates.areJudged();
    boolean probed =
        judged
            && before.size() <= LONGEST_PROBED
            && (likeness.isWrongResult() || likeness.kind() == Symptom.Kind.EXCEPTION);
    return new Witness(
        likeness,
        before.stream().map(Sent::operation).toList(),
        failure.allowed() + "\n" + failure.seen(),
        failure.answers(),
        judged && candidates.isEcho(),
        judged,
        suspects(inputs, probed && likeness.isWrongResult(), candidates),
        probed ? damagedBy(before, inputs, candidates) : Optional.empty());
  }

  private static Set<String> suspects(List<Sent> inputs, boolean moves, Candidates candidates) {
    Set<String> suspects = new HashSet<>();
    int last = inputs.size() - 2;
    for (int i = last; i >= 0 && (i == last || moves); i--) {
      List<Sent> moved = new ArrayList<>(inputs);
      moved.add(last, moved.remove(i));
      String operation = inputs.get(i).operation();
      if (i == last
          || (!suspects.contains(operation)
              && candidates.sending(moved, inputs).flatMap(candidates::failureOf).isPresent())) {
        suspects.add(operation);
      }
    }
    return suspects;
  }

  private Optional<String> damagedBy(List<Sent> before, List<Sent> inputs, Candidates candidates) {
    Sent failing = Lists.last(inputs);
    List<Sent> observers = Stream.concat(Stream.of(failing), examples.values().stream()).toList();
    for (int length = 1; length <= before.size(); length++) {
      List<Sent> earlier = before.subList(0, length - 1);
      List<Sent> later = before.subList(0, length);
      long broken =
          observers.stream()
              .filter(
                  observer ->
                      then(later, observer, candidates).flatMap(trials::failureOf).isPresent()
                          && then(earlier, observer, candidates).filter(trials::passes).isPresent())
              .map(Sent::operation)
              .distinct()
              .count();
      boolean needsTwoOperations = later.stream().map(Sent::operation).collect(toSet()).size() > 1;
      if (broken >= (needsTwoOperations ? SURE_OF_DAMAGE - 1 : SURE_OF_DAMAGE)) {
        Sent damaging = later.get(length - 1);
        return Optional.of(classes.of(damaging.instance()) + "." + damaging.operation());
      }
    }
    return Optional.empty();
  }

  private static Optional<TestCase> then(List<Sent> start, Sent observer, Candidates candidates) {
    List<Sent> inputs = Stream.concat(start.stream(), Stream.of(observer)).toList();
    return candidates.sending(inputs, inputs);
  }
}
