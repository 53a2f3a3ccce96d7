package dev.pleat.csp;

import static java.util.stream.Collectors.joining;

import dev.pleat.csp.eval.Builtin;
import dev.pleat.csp.eval.Env;
import dev.pleat.csp.eval.Evaluator;
import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.limit.Mistake;
import dev.pleat.csp.mutation.Change;
import dev.pleat.csp.mutation.Mutations;
import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.Program;
import dev.pleat.csp.syntax.Span;
import dev.pleat.csp.types.TypeChecker;
import dev.pleat.csp.value.Bridge;
import dev.pleat.csp.value.Scalar;
import dev.pleat.csp.value.Tagged;
import dev.pleat.csp.value.Value;
import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.diagnostic.SourceText;
import dev.pleat.model.Value.RecordOf;
import dev.pleat.model.Value.Tuple;
import dev.pleat.model.Waypoint;
import dev.pleat.model.events.Channel;
import dev.pleat.model.events.CspSpelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A CSPm script. Loading checks its syntax, names and types; everything else is evaluated when
 * needed, and may then throw {@link InvalidInputException} or {@link LimitException}.
 *
 * <p>A script and all that comes from it belong to one thread at a time.
 */
public final class Script {
  private final SourceText source;
  private final Budget budget;
  private final Evaluator evaluator;
  private final Program program;
  private final Map<String, String> spelledNames = new ConcurrentHashMap<>();
  private final List<Assertion> assertions;
  private final List<Channel> channels = new ArrayList<>();
  private final Map<String, Binder> channelsByName = new HashMap<>();
  private final Map<String, Optional<Value>> constants = new HashMap<>();
  private final Bridge bridge = new Bridge(new Names());
  private @Nullable TypeChecker types;

  private Script(SourceText source, Budget budget, Program program) {
    this.source = source;
    this.budget = budget;
    this.program = program;
    evaluator = new Evaluator(budget);
    assertions = program.assertions().stream().map(Assertions::of).toList();
    for (Binder channel : program.channels()) {
      channels.add(new Channel(written(channel.name()), new ChannelFields(this, channel)));
      channelsByName.put(written(channel.name()), channel);
    }
  }

  /**
   * Types are checked only in a file as it stands. What Pleat adds to one need not suit it where it
   * goes unused: the library of purposes calls {@code set}, which a script may make a channel.
   */
  public static Script load(SourceText source) {
    return load(source, source.isFile());
  }

  private static Script load(SourceText source, boolean checksTypes) {
    Budget budget = new Budget();
    Map<String, Value> builtIn = Builtin.byName(budget);
    Program program = budget.run(() -> Program.read(source, builtIn, budget));
    Script script = new Script(source, budget, program);
    if (checksTypes) {
      script.types = script.run(script.whole(), () -> TypeChecker.check(program, builtIn, budget));
    }
    return script;
  }

  /** Loads a script, such as a mutant, whose mistakes of type show when a state reaches them. */
  public static Script loadUntyped(SourceText source) {
    return load(source, false);
  }

  /** The script with another value for a top-level constant. It belongs to the same thread. */
  Script with(String constant, int value) {
    Script other = new Script(source, budget, program);
    program.definitions().stream()
        .filter(binder -> binder.name().equals(constant))
        .forEach(binder -> other.evaluator.define(binder, Scalar.of(value)));
    return other;
  }

  public SourceText source() {
    return source;
  }

  /** The channels in order of declaration. Their fields are evaluated when first looked at. */
  public List<Channel> channels() {
    return List.copyOf(channels);
  }

  /** The assertions in file order, with those of an included file in its place. */
  public List<Assertion> assertions() {
    return assertions;
  }

  /** The value of each {@code print}, in file order. */
  public List<String> printed() {
    return program.prints().stream()
        .map(expr -> run(expr.span(), () -> evaluator.eval(expr, Env.EMPTY, Value::toString)))
        .toList();
  }

  /** The name that an identifier stands for: {@code mesa 1} for {@code mesa_u00201}. */
  public String written(String identifier) {
    String name = spelledNames.computeIfAbsent(identifier, CspSpelling::nameOf);
    return names().contains(name) ? identifier : name;
  }

  /** The identifier that the script has for a name, or would have. */
  public String identifier(String name) {
    return names().contains(name) || name.contains("::") ? name : CspSpelling.name(name);
  }

  /** An event as this script spells it. */
  public String spell(Waypoint.OfEvent event) {
    return identifier(event.channel())
        + event.fields().stream().map(field -> "." + spell(field)).collect(joining());
  }

  /** A value as this script spells it. */
  public String spell(dev.pleat.model.Value value) {
    return CspSpelling.value(
        value.replace(
            part ->
                part instanceof RecordOf record && !names().contains(identifier(record.type()))
                    ? new Tuple(record.parts())
                    : part),
        this::identifier);
  }

  /** The identifiers that the script declares at its top level. */
  public Set<String> names() {
    return program.names();
  }

  /**
   * The script with one small change each, in a fixed order: to a condition, a boundary, an update,
   * an answer or the process that comes next. Types, assertions, the sets of events that operators
   * take, channels whose names end in a prime, and included files are left as they are.
   */
  public List<Mutant> mutants() {
    return run(whole(), () -> Mutations.of(program.definitions(), budget)).stream()
        .filter(change -> change.span().source().equals(source))
        .map(this::mutant)
        .toList();
  }

  private Mutant mutant(Change change) {
    Span span = change.span();
    return new Mutant(
        span.place(),
        change.description(),
        change.gist(),
        source,
        List.of(new Mutant.Edit(span.start(), span.end(), change.replacement())));
  }

  /** Each prefix of the definitions, whether or not a process can reach it. */
  public List<Site> prefixes() {
    return sites().all();
  }

  /**
   * The indices of the prefixes in definitions that a process does not name, even through others.
   */
  public BitSet prefixesUnusedBy(SourceText process) {
    Expr root = expression(process);
    return sites().unusedBy(root);
  }

  /**
   * How the states of {@link #prefixes} lead to each other unseen. The process is the state {@code
   * start}.
   */
  public List<Site.Link> links(SourceText process, String start) {
    Expr root = expression(process);
    return run(whole(), () -> sites().links(root, start));
  }

  List<Binder> definitions() {
    return program.definitions();
  }

  Sites sites() {
    return run(whole(), () -> new Sites(program.definitions(), budget));
  }

  Span whole() {
    return new Span(source, 0, 0);
  }

  /** A fresh store of states and events, which shares no ids with any other. */
  public Semantics semantics(InputValues values) {
    return new Semantics(this, evaluator, values);
  }

  /** Does one request within the limits. A mistake that has no place yet is put at {@code span}. */
  <T> T run(Span span, Supplier<T> work) {
    try {
      return budget.run(work);
    } catch (Mistake e) {
      throw e.at(span.place());
    }
  }

  /** As {@link #run}, for work that has no result. */
  void perform(Span span, Runnable work) {
    run(
        span,
        () -> {
          work.run();
          return span;
        });
  }

  Expr expression(SourceText text) {
    Expr expr = budget.run(() -> program.expression(text));
    TypeChecker checker = types;
    return checker == null ? expr : run(expr.span(), () -> checker.check(expr));
  }

  Optional<Binder> channel(String name) {
    return Optional.ofNullable(channelsByName.get(name));
  }

  Tagged bare(Binder channel) {
    return run(channel.span(), () -> (Tagged) evaluator.global(channel).force());
  }

  /** The engine's form of a value, if the script has one. */
  Optional<Value> value(dev.pleat.model.Value value) {
    return run(whole(), () -> bridge.inward(value));
  }

  Bridge bridge() {
    return bridge;
  }

  private final class Names implements Bridge.Names {
    @Override
    public Optional<Value> lookUp(String name) {
      return constants.computeIfAbsent(identifier(name), this::evaluate);
    }

    private Optional<Value> evaluate(String identifier) {
      try {
        Expr expr = expression(SourceText.of("value", identifier));
        return Optional.of(run(expr.span(), () -> evaluator.eval(expr, Env.EMPTY)));
      } catch (InvalidInputException | LimitException e) {
        return Optional.empty();
      }
    }

    @Override
    public String written(String identifier) {
      return Script.this.written(identifier);
    }
  }
}
