package dev.pleat.sampling;

import dev.pleat.expander.Family;
import dev.pleat.expander.automaton.Automaton;
import dev.pleat.model.Choice;
import dev.pleat.model.ValueSet;
import dev.pleat.model.Waypoint;
import dev.pleat.model.WaypointPattern;
import dev.pleat.schema.checked.Schema;
import dev.pleat.schema.checked.Weights;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Walks a family a waypoint at a time. It draws the operation first, by its weight, and then each
 * argument, so an operation with many values is no likelier than one with none. For one thread.
 */
public final class OperationWalk {
  /** An operation on one instance, or a channel, as far as a state offers it. */
  public static final class Option {
    private final int operation;
    private final double weight;
    private final Map<WaypointPattern, Double> members;
    private final int[] letters;
    private final int state;

    private Option(int operation, Map<WaypointPattern, Double> members, int[] letters, int state) {
      this.operation = operation;
      this.members = members;
      this.letters = letters;
      this.state = state;
      weight = members.isEmpty() ? 1 : members.values().stream().mapToDouble(each -> each).sum();
    }

    /** Counts from 0, and is the same in every state. */
    public int operation() {
      return operation;
    }

    public double weight() {
      return weight;
    }
  }

  /** One waypoint, with its spelling. Equal ones are one object, unless there are very many. */
  public static final class SpelledWaypoint {
    private final Waypoint waypoint;
    private final int operation;
    private final int[] letters;

    private SpelledWaypoint(Waypoint waypoint, int operation, int[] letters) {
      this.waypoint = waypoint;
      this.operation = operation;
      this.letters = letters;
    }

    public Waypoint waypoint() {
      return waypoint;
    }

    public int operation() {
      return operation;
    }

    /** A hash of the purpose that goes on with this one after a start with that hash. */
    public long after(long start) {
      long hash = start;
      for (int letter : letters) {
        hash = HashCommon.mix(hash + letter + 1);
      }
      return hash;
    }
  }

  private static final int WAYPOINTS_KEPT = 200_000;

  private final Family family;
  private final Automaton automaton;
  private final Map<WaypointPattern, Double> weights;
  private final boolean isWeighted;
  private final Int2ObjectMap<List<Option>> options = new Int2ObjectOpenHashMap<>();
  private final Map<IntArrayList, Option> firstOptions = new HashMap<>();
  private final Map<IntArrayList, SpelledWaypoint> waypoints = new HashMap<>();

  /** Those of the waypoint that is being drawn. */
  private final IntArrayList letters = new IntArrayList();

  public OperationWalk(Family family, Schema schema) {
    this.family = family;
    automaton = family.automaton();
    weights = Weights.of(schema.body());
    isWeighted = weights.values().stream().anyMatch(weight -> weight != 1);
  }

  public int start() {
    return automaton.start();
  }

  public boolean accepts(int state) {
    return automaton.accepts(state);
  }

  /** How many waypoints may yet follow, at most. */
  public int longest(int state) {
    return family.longestFrom(state);
  }

  /** What may come next in a state between two waypoints. */
  public List<Option> options(int state) {
    List<Option> known = options.get(state);
    if (known == null) {
      known = new ArrayList<>();
      for (int first = automaton.firstEdge(state); first < automaton.endEdge(state); first++) {
        int next = automaton.target(first);
        if (automaton.choice(automaton.letter(first)) instanceof Choice.OfChannel) {
          known.add(option(next, automaton.letter(first)));
          continue;
        }
        for (int edge = automaton.firstEdge(next); edge < automaton.endEdge(next); edge++) {
          known.add(
              option(automaton.target(edge), automaton.letter(first), automaton.letter(edge)));
        }
      }
      options.put(state, known);
    }
    return known;
  }

  private Option option(int state, int... letters) {
    Option first =
        firstOptions.computeIfAbsent(
            IntArrayList.wrap(letters),
            unused -> new Option(firstOptions.size(), members(letters), letters, state));
    return new Option(first.operation, first.members, letters, state);
  }

  /** The patterns that start with these letters, if any pattern has a weight. */
  private Map<WaypointPattern, Double> members(int[] letters) {
    Map<WaypointPattern, Double> members = new LinkedHashMap<>();
    if (!isWeighted) {
      return members;
    }
    Choice first = automaton.choice(letters[0]);
    Choice last = automaton.choice(letters[letters.length - 1]);
    weights.forEach(
        (pattern, weight) -> {
          if (pattern instanceof WaypointPattern.Events events
              && first.equals(new Choice.OfChannel(events.channel()))) {
            members.put(pattern, weight);
          } else if (pattern instanceof WaypointPattern.Calls calls
              && last.equals(new Choice.OfOperation(calls.operation()))
              && calls.instances().contains(((Choice.OfInstance) first).instance())) {
            members.put(pattern, weight / calls.instances().size());
          }
        });
    return members;
  }

  /** One of these, each as likely as its weight makes it. */
  public static <T> T draw(List<T> items, ToDoubleFunction<T> weight, RandomGenerator random) {
    double total = 0;
    for (T item : items) {
      total += weight.applyAsDouble(item);
    }
    double left = random.nextDouble() * total;
    for (T item : items) {
      left -= weight.applyAsDouble(item);
      if (left < 0) {
        return item;
      }
    }
    return items.get(items.size() - 1);
  }

  /** A waypoint of the option, with arguments drawn evenly. */
  public SpelledWaypoint complete(Option option, RandomGenerator random) {
    WaypointPattern member =
        option.members.size() < 2
            ? null
            : draw(List.copyOf(option.members.entrySet()), Map.Entry::getValue, random).getKey();
    letters.clear();
    letters.addElements(0, option.letters);
    int edge;
    int state = option.state;
    do {
      edge = edge(state, member, random);
      letters.add(automaton.letter(edge));
      state = automaton.target(edge);
    } while (automaton.waypoints(edge) == 0);
    SpelledWaypoint spelled = waypoints.get(letters);
    if (spelled == null) {
      if (waypoints.size() > WAYPOINTS_KEPT) {
        waypoints.clear();
      }
      int[] own = letters.toIntArray();
      spelled = new SpelledWaypoint(family.read(own).get(0), option.operation, own);
      waypoints.put(IntArrayList.wrap(own), spelled);
    }
    return spelled;
  }

  /** One of those that the weighted member has, if it has any here. */
  private int edge(int state, @Nullable WaypointPattern member, RandomGenerator random) {
    int first = automaton.firstEdge(state);
    int count = automaton.endEdge(state) - first;
    if (member != null && count > 1) {
      int[] own =
          IntStream.range(first, first + count)
              .filter(edge -> has(member, automaton.choice(automaton.letter(edge))))
              .toArray();
      if (own.length > 0) {
        return own[random.nextInt(own.length)];
      }
    }
    return count == 1 ? first : first + random.nextInt(count);
  }

  private static boolean has(WaypointPattern member, Choice choice) {
    if (choice instanceof Choice.OfValue given) {
      List<ValueSet> sets =
          member instanceof WaypointPattern.Calls calls
              ? calls.arguments()
              : ((WaypointPattern.Events) member).fields();
      return given.index() >= sets.size()
          || sets.get(given.index()).listedAt(given.fieldNames()).anyMatch(given.value()::equals);
    }
    return !(member instanceof WaypointPattern.Calls calls)
        || choice.equals(new Choice.End(calls.answer()));
  }

  /** Where the waypoint leads; negative if it cannot come in this state. */
  public int after(int state, SpelledWaypoint spelled) {
    int at = state;
    for (int letter : spelled.letters) {
      int edge = automaton.edgeOf(at, letter);
      if (edge < 0) {
        return -1;
      }
      at = automaton.target(edge);
    }
    return at;
  }

  /** A whole purpose. Where it may end, each length that is still possible is as likely. */
  public List<Waypoint> purpose(RandomGenerator random) {
    List<Waypoint> purpose = new ArrayList<>();
    for (int state = start(); !accepts(state) || random.nextInt(longest(state) + 1) > 0; ) {
      SpelledWaypoint spelled = complete(draw(options(state), Option::weight, random), random);
      purpose.add(spelled.waypoint);
      state = after(state, spelled);
    }
    return purpose;
  }
}
