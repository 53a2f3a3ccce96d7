package dev.pleat.cspspec;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.pleat.behaviour.Label;
import dev.pleat.behaviour.Structure;
import dev.pleat.behaviour.UnfoldingStopped;
import dev.pleat.csp.CspProcess;
import dev.pleat.csp.Firings;
import dev.pleat.csp.Firings.Role;
import dev.pleat.csp.Firings.Seen;
import dev.pleat.csp.Mutant;
import dev.pleat.csp.MutantScripts;
import dev.pleat.csp.Script;
import dev.pleat.csp.Site;
import dev.pleat.csp.StateLimitReached;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.diagnostic.Place;
import dev.pleat.model.Numbering;
import dev.pleat.model.Value;
import dev.pleat.model.events.Channel;
import dev.pleat.model.planning.Picture;
import dev.pleat.model.planning.Requirement;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A script's prefixes, or the arrows of the diagram that it was made from; and its mutants. */
final class ScriptStructure implements Structure {
  private static final int NEAR_TRANSITIONS = 3;
  private static final Pattern CONSTANT =
      Pattern.compile(
          "--.*+|\"([^\"\\n\\\\]*+)\"|(?<![\\w'])(-?\\d{1,18}(?:\\.\\d{1,9}(?![\\d.]))?)(?!\\w)");

  private final ProcessSpecification specification;
  private final Script script;
  private final @Nullable Diagram diagram;

  ScriptStructure(ProcessSpecification specification) {
    this.specification = specification;
    script = specification.source().script();
    diagram = specification.source().diagram().orElse(null);
  }

  @Override
  public List<Transition> transitions() {
    if (diagram != null) {
      return diagram.arrows();
    }
    synchronized (script) {
      return script.prefixes().stream()
          .map(
              site ->
                  new Transition(
                      site.place(),
                      site.from(),
                      site.to(),
                      site.text(),
                      tagsOf(site.place().lineText())))
          .toList();
    }
  }

  /** Those that end the line's comment. */
  private static List<String> tagsOf(String line) {
    int comment = line.indexOf("--");
    return comment < 0 ? List.of() : Requirement.Tagged.of(line.substring(comment + 2)).ids();
  }

  @Override
  public Picture picture() {
    if (diagram != null) {
      return diagram.picture();
    }
    synchronized (script) {
      String start = "[*]";
      Numbering<String> states = new Numbering<>();
      states.of(start);
      List<Picture.Line> prefixes =
          script.prefixes().stream()
              .map(site -> new Picture.Line(states.of(site.from()), states.of(site.to()), false))
              .toList();
      List<Picture.Line> links =
          script.links(specification.source().process(), start).stream()
              .map(link -> new Picture.Line(states.of(link.from()), states.of(link.to()), false))
              .toList();
      List<Picture.Node> nodes =
          states.items().stream()
              .map(
                  name ->
                      new Picture.Node(
                          name,
                          name.equals(start)
                              ? Picture.Shape.START
                              : name.startsWith("·") ? Picture.Shape.POINT : Picture.Shape.STATE,
                          Picture.TOP))
              .toList();
      return new Picture(nodes, prefixes, links);
    }
  }

  @Override
  public List<Value> constants() {
    String text =
        diagram == null
            ? script.source().text()
            : diagram.arrows().stream().map(Transition::label).collect(joining("\n"));
    return CONSTANT
        .matcher(text)
        .results()
        .<Value>mapMulti(
            (found, constants) -> {
              if (found.group(1) != null) {
                constants.accept(new Value.Text(found.group(1)));
              } else if (found.group(2) != null) {
                BigDecimal number = new BigDecimal(found.group(2));
                constants.accept(
                    number.scale() == 0
                        ? new Value.Int(number.toBigInteger())
                        : new Value.Decimal(number));
              }
            })
        .distinct()
        .toList();
  }

  @Override
  public Firings firings(int maxStates) {
    synchronized (script) {
      List<Site> sites = script.prefixes();
      int[] transitions =
          IntStream.range(0, sites.size()).map(site -> transitionOf(sites, site)).toArray();
      try {
        CspProcess process = specification.process();
        Labels labels = new Labels(specification.source(), process.semantics());
        IntPredicate isOutput = event -> !labels.isProbe(event) && !labels.of(event).isInput();
        return new Tracer(
            new dev.pleat.csp.Firings(process, site -> transitions[site], isOutput, maxStates));
      } catch (StateLimitReached limit) {
        throw UnfoldingStopped.atStateLimit();
      }
    }
  }

  @Override
  public BitSet unusedTransitions() {
    synchronized (script) {
      if (diagram == null) {
        return script.prefixesUnusedBy(specification.source().process());
      }
      // The script has only what some path of arrows leads to.
      BitSet unused = new BitSet();
      unused.set(0, diagram.arrows().size());
      List<Site> sites = script.prefixes();
      IntStream.range(0, sites.size())
          .map(site -> transitionOf(sites, site))
          .filter(arrow -> arrow >= 0)
          .forEach(unused::clear);
      return unused;
    }
  }

  @Override
  public OptionalLong mostEvents() {
    synchronized (script) {
      double events = 0;
      try {
        for (Channel channel : script.channels()) {
          // A diagram's own channels end in a prime, and are never shown.
          if (diagram == null || !channel.name().endsWith("'")) {
            events += eventsOf(channel);
          }
        }
      } catch (InvalidInputException | LimitException inAChannelThatMayBeUnused) {
        return OptionalLong.empty();
      }
      return events < Integer.MAX_VALUE ? OptionalLong.of((long) events) : OptionalLong.empty();
    }
  }

  private static double eventsOf(Channel channel) {
    return channel.fields().stream()
        .mapToDouble(
            field ->
                field
                    .values()
                    .map(values -> (double) values.size())
                    .orElse(Double.POSITIVE_INFINITY))
        .reduce(1, (a, b) -> a * b);
  }

  @Override
  public Mutants mutants(int most, Predicate<List<Integer>> isWanted) {
    synchronized (script) {
      Script original =
          diagram == null ? script : Script.loadUntyped(diagram.wording().script().get());
      List<TransitionMutant> all =
          (diagram == null ? mutantsByLine() : new DiagramMutants(diagram, original).all())
              .stream().filter(each -> isWanted.test(each.transitions())).toList();
      int count = Math.min(all.size(), most);
      List<TransitionMutant> spread =
          IntStream.range(0, count)
              .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
              .toList();
      var chosen = spread.stream().map(TransitionMutant::mutant).toList();
      MutantScripts scripts = new MutantScripts(original, chosen);
      List<Site> sites = original.prefixes();
      return new Mutants(
          IntStream.range(0, count)
              .mapToObj(
                  i ->
                      new Mutant(
                          chosen.get(i).place(),
                          chosen.get(i).description(),
                          spread.get(i).transitions(),
                          nearest(chosen.get(i).edits().get(0).start(), sites),
                          () -> specification.mutated(scripts.load(i))))
              .toList(),
          all.size());
    }
  }

  /** A change belongs to the prefixes on its line, as a tag does. */
  private List<TransitionMutant> mutantsByLine() {
    List<Site> sites = script.prefixes();
    Map<List<Object>, List<Integer>> byLine =
        IntStream.range(0, sites.size())
            .boxed()
            .collect(groupingBy(site -> lineOf(sites.get(site).place())));
    return script.mutants().stream()
        .map(
            each ->
                new TransitionMutant(each, byLine.getOrDefault(lineOf(each.place()), List.of())))
        .toList();
  }

  private static List<Object> lineOf(Place place) {
    return List.of(place.file(), place.line());
  }

  /** The transitions whose prefixes stand closest to an offset in the script's text. */
  private List<Integer> nearest(int offset, List<Site> sites) {
    return IntStream.range(0, sites.size())
        .filter(site -> transitionOf(sites, site) >= 0)
        .boxed()
        .sorted(Comparator.comparingInt(site -> Math.abs(sites.get(site).offset() - offset)))
        .map(site -> transitionOf(sites, site))
        .distinct()
        .limit(NEAR_TRANSITIONS)
        .toList();
  }

  /** The transition that a prefix stands for, or -1. */
  private int transitionOf(List<Site> sites, int index) {
    return diagram == null ? index : diagram.arrowOf(sites.get(index));
  }

  private final class Tracer implements Firings {
    private final dev.pleat.csp.Firings prefixes;

    Tracer(dev.pleat.csp.Firings prefixes) {
      this.prefixes = prefixes;
    }

    @Override
    public Successor after(int position, List<Label> exchange) {
      synchronized (script) {
        try {
          var step = prefixes.after(position, exchange.stream().map(Tracer::seen).toList());
          return new Successor(step.position(), step.sure(), step.possible());
        } catch (StateLimitReached limit) {
          throw UnfoldingStopped.atStateLimit();
        }
      }
    }

    private static Seen seen(Label label) {
      Role role =
          label.isInput() ? Role.INPUT : label.isTelling() ? Role.OUTPUT : Role.ACKNOWLEDGEMENT;
      return new Seen(label.event().channel(), label.event().fields(), role);
    }

    @Override
    public boolean seesAll() {
      synchronized (script) {
        return prefixes.seesAll();
      }
    }
  }
}
