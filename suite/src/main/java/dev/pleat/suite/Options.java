package dev.pleat.suite;

import dev.pleat.model.selection.Selection;
import dev.pleat.model.selection.Selection.Method;
import dev.pleat.model.selection.Selection.Sample;
import dev.pleat.model.selection.Selection.Shard;
import dev.pleat.model.selection.Selection.Stronger;
import dev.pleat.model.selection.Selection.TWise;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Which purposes of each schema get tests, and which tests. An option is given or absent, so that
 * one set can be laid {@linkplain #over over} another.
 *
 * <pre>Options.NONE.sample(500).seed(7).shard(1, 4)</pre>
 *
 * A method with an argument out of its range throws {@link IllegalArgumentException}.
 *
 * @param selection a sample in it is shared among lengths only by {@link Switch#BY_LENGTH}
 * @param scenarios how many of each purpose's shortest scenarios get a test; one if absent
 */
public record Options(Selection selection, OptionalInt scenarios, Set<Switch> switches) {
  /** Each schema's own {@code select} clause, and one test for each purpose. */
  public static final Options NONE = new Options(Selection.ALL, OptionalInt.empty(), Set.of());

  private static final int MAX_STRENGTH = 6;

  /** The options that take no value, besides {@link #feasible}. */
  public enum Switch {
    BY_LENGTH,
    BY_OPERATION,
    CONFIRM,
    ALL
  }

  public Options {
    switches = Set.copyOf(switches);
  }

  /** Only the purposes that have a test. */
  public Options feasible() {
    return new Options(
        new Selection(
            true, selection.method(), selection.seed(), selection.limit(), selection.shard()),
        scenarios,
        switches);
  }

  /** A uniform sample of so many purposes. */
  public Options sample(int purposes) {
    require(purposes > 0, "a sample must have 1 purpose or more, not " + purposes);
    return choosingBy(new Sample(BigDecimal.valueOf(purposes), false, false));
  }

  /** A uniform sample of so many purposes in a hundred. */
  public Options samplePercent(BigDecimal percent) {
    require(
        percent.signum() > 0 && percent.compareTo(BigDecimal.valueOf(100)) <= 0,
        "a sample's percentage must be above 0 and up to 100, not " + percent);
    return choosingBy(new Sample(percent, true, false));
  }

  /** A uniform sample of an amount as a person writes it: {@code 500} or {@code 2.5%}. */
  public Options sample(String amount) {
    if (amount.matches("[0-9]*\\.?[0-9]+%")) {
      return samplePercent(new BigDecimal(amount.replace("%", "")));
    }
    require(amount.matches("[0-9]{1,9}"), "'" + amount + "' is no sample such as 500 or 2.5%");
    return sample(Integer.parseInt(amount));
  }

  /** Shares the sample equally among the lengths. */
  public Options byLength() {
    require(!has(Switch.BY_OPERATION), "a sample is by length or by operation, not both");
    return with(Switch.BY_LENGTH);
  }

  /** Draws each step's operation first, by the weights of the groups, and then its arguments. */
  public Options byOperation() {
    require(!has(Switch.BY_LENGTH), "a sample is by length or by operation, not both");
    return with(Switch.BY_OPERATION);
  }

  /** Few purposes that hold every combination of so many choices, and of more among some. */
  public Options tWise(int strength, Stronger... stronger) {
    requireStrength(strength);
    for (Stronger some : stronger) {
      requireStrength(some.strength());
      require(some.strength() > strength, "all parameters are " + strength + "-wise already");
      require(
          !some.names().isEmpty() && Set.copyOf(some.names()).size() == some.names().size(),
          "a higher strength must name each of its parameters once");
    }
    return choosingBy(new TWise(strength, List.of(stronger)));
  }

  /** Few purposes that hold every order of so many waypoints. */
  public Options orders(int strength) {
    requireStrength(strength);
    return choosingBy(new Selection.Orders(strength));
  }

  /** For samples, t-wise and orders; 0 if absent. */
  public Options seed(long seed) {
    return new Options(
        new Selection(
            selection.feasible(),
            selection.method(),
            Optional.of(seed),
            selection.limit(),
            selection.shard()),
        scenarios,
        switches);
  }

  /** Only the first so many purposes. */
  public Options limit(long purposes) {
    require(purposes > 0, "a limit must be 1 or more, not " + purposes);
    return new Options(
        new Selection(
            selection.feasible(),
            selection.method(),
            selection.seed(),
            Optional.of(purposes),
            selection.shard()),
        scenarios,
        switches);
  }

  /** Only one of so many stretches, numbered from 1. The stretches in order are the whole. */
  public Options shard(int number, int count) {
    require(number > 0 && number <= count, "there is no shard " + number + " of " + count);
    return new Options(
        new Selection(
            selection.feasible(),
            selection.method(),
            selection.seed(),
            selection.limit(),
            Optional.of(new Shard(number, count))),
        scenarios,
        switches);
  }

  /** The same, as a person writes it: {@code 2/4}. */
  public Options shard(String part) {
    require(part.matches("[0-9]{1,9}/[0-9]{1,9}"), "'" + part + "' is no shard such as 2/4");
    String[] numbers = part.split("/", 2);
    return shard(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }

  /** Tests of so many shortest scenarios of each purpose. */
  public Options scenarios(int count) {
    require(count > 0, "scenarios must be 1 or more, not " + count);
    return new Options(selection, OptionalInt.of(count), switches);
  }

  /** Ends each test with steps that confirm the state that it has reached. */
  public Options confirm() {
    return with(Switch.CONFIRM);
  }

  /** Passes over the schemas' own {@code select} clauses. */
  public Options all() {
    return with(Switch.ALL);
  }

  public boolean has(Switch option) {
    return switches.contains(option);
  }

  /**
   * These options, and the earlier ones that are not given again. A sample, t-wise and orders are
   * three values of one option, and sharing among lengths goes with the sample.
   */
  public Options over(Options earlier) {
    Selection before = earlier.selection;
    Set<Switch> both = new HashSet<>(earlier.switches);
    if (isStratified()
        || (selection.method().isPresent() && !(selection.method().get() instanceof Sample))) {
      both.removeAll(Set.of(Switch.BY_LENGTH, Switch.BY_OPERATION));
    }
    both.addAll(switches);
    return new Options(
        new Selection(
            selection.feasible() || before.feasible(),
            selection.method().or(before::method),
            selection.seed().or(before::seed),
            selection.limit().or(before::limit),
            selection.shard().or(before::shard)),
        scenarios.isPresent() ? scenarios : earlier.scenarios,
        both);
  }

  /** What to take of a schema that has this {@code select} clause. */
  public Selection appliedTo(Selection clause) {
    Selection applied = has(Switch.ALL) ? selection : selection.over(clause);
    return isStratified() && applied.method().orElse(null) instanceof Sample sample
        ? applied.choosingBy(
            new Sample(
                sample.amount(), sample.percent(), has(Switch.BY_LENGTH), has(Switch.BY_OPERATION)))
        : applied;
  }

  /** Whether there is nothing but a shard, which is all that tests already chosen can take. */
  public boolean isAtMostAShard() {
    return equals(
        selection.shard().map(shard -> NONE.shard(shard.number(), shard.count())).orElse(NONE));
  }

  private boolean isStratified() {
    return has(Switch.BY_LENGTH) || has(Switch.BY_OPERATION);
  }

  private Options choosingBy(Method method) {
    require(selection.method().isEmpty(), "give only one of a sample, t-wise and orders");
    return new Options(selection.choosingBy(method), scenarios, switches);
  }

  private Options with(Switch option) {
    Set<Switch> more = new HashSet<>(switches);
    more.add(option);
    return new Options(selection, scenarios, more);
  }

  private static void requireStrength(int strength) {
    require(
        strength >= 1 && strength <= MAX_STRENGTH,
        "a strength must be from 1 to " + MAX_STRENGTH + ", not " + strength);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
