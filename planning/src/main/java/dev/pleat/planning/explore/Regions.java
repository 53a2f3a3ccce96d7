package dev.pleat.planning.explore;

import dev.pleat.behaviour.Behaviour;
import dev.pleat.behaviour.Specification;
import dev.pleat.diagnostic.Figures;
import dev.pleat.generator.Exchange;
import dev.pleat.generator.ExchangeGraph;
import dev.pleat.generator.Move;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Explores a specification component by component, or as a whole where that must or may be. */
public final class Regions {
  /** Components whose product has no more nodes than this are taken as a whole. */
  private static final int SMALL_PRODUCT = 2_000;

  /** Each component gets at least so many nodes, however many others there are. */
  private static final int LEAST_SHARE = 1_200;

  private static final int FIRST_ROUND = 300;

  /** What a search looks for. */
  public interface Quest {
    /** For goals that are known only once everything has been seen. */
    Quest EVERYTHING = graph -> move -> {};

    /** Hears of the moves of the whole, or of one component. */
    Consumer<Move> listener(ExchangeGraph graph);

    default boolean isOver() {
      return false;
    }

    /** Whether something is missing that a long way of steady progress may lead to. */
    default boolean isWorthGoingFar() {
      return false;
    }

    /** Forgets what the components have shown, since the whole is to be explored instead. */
    default void restart() {}

    /** Whether tests will be split among the components, which needs each input to have one. */
    default boolean splitsTests() {
      return true;
    }
  }

  private final Quest quest;
  private final Consumer<String> progress;

  public Regions(Quest quest, Consumer<String> progress) {
    this.quest = quest;
    this.progress = progress;
  }

  /** One region for each component, or one of the whole. They have about so many nodes in all. */
  public List<Region> explore(ExchangeGraph whole, int maxNodes) {
    List<Specification> components = whole.specification().components();

    // An eager tester may interrupt one component's exchange with that of another.
    boolean eager = whole.specification().eager().isEmpty();
    if (components.isEmpty() || (eager && quest.splitsTests())) {
      return explore(List.of(whole), maxNodes);
    }
    List<Region> parts =
        explore(
            components.stream().map(whole::of).toList(),
            Math.max(Math.min(LEAST_SHARE, maxNodes), maxNodes / components.size()));
    boolean apart =
        (eager || parts.stream().allMatch(Regions::alwaysFallsSilent))
            && (quest.isOver() || !haveSmallProduct(parts))
            && !(quest.splitsTests() && shareAnInput(parts));
    if (apart) {
      return parts;
    }
    quest.restart();
    return explore(List.of(whole), maxNodes);
  }

  /** Whether each step of a test of the whole belongs to one of these components. */
  public static boolean canSplitTests(ExchangeGraph whole, List<Region> parts) {
    return whole.specification().eager().isPresent() && !shareAnInput(parts);
  }

  /** In rounds, so that no component is searched at length for what the next has at its start. */
  private List<Region> explore(List<ExchangeGraph> graphs, int maxNodes) {
    AtomicLong moves = new AtomicLong();
    Consumer<Move> counter =
        move -> {
          if (moves.getAndIncrement() % 500 == 0) {
            progress.accept(
                "exploring the specification: " + Figures.counted(moves.get() - 1, "exchange"));
          }
        };
    List<Exploration> explorations =
        graphs.stream()
            .map(graph -> new Exploration(graph, quest.listener(graph).andThen(counter)))
            .toList();
    for (int nodes = Math.min(FIRST_ROUND, maxNodes); ; nodes = Math.min(4 * nodes, maxNodes)) {
      for (Exploration exploration : explorations) {
        exploration.advance(nodes, quest);
      }
      if (nodes == maxNodes) {
        return explorations.stream().map(Exploration::region).toList();
      }
    }
  }

  /** A component that talks without end keeps a patient tester from the others. */
  private static boolean alwaysFallsSilent(Region region) {
    Behaviour behaviour = region.graph().behaviour();
    return region.moves().stream().allMatch(move -> behaviour.node(move.target()).mayBeSilent());
  }

  private static boolean haveSmallProduct(List<Region> parts) {
    return parts.stream().allMatch(Region::isWhole)
        && parts.stream().mapToDouble(Region::nodes).reduce(1, (a, b) -> a * b) <= SMALL_PRODUCT;
  }

  private static boolean shareAnInput(List<Region> parts) {
    Set<String> inputs = new HashSet<>();
    return !parts.stream()
        .flatMap(
            part ->
                part.moves().stream()
                    .map(Move::exchange)
                    .filter(Exchange::isInput)
                    .map(exchange -> exchange.labels().get(0).text())
                    .distinct())
        .allMatch(inputs::add);
  }
}
