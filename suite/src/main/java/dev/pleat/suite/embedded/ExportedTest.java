package dev.pleat.suite.embedded;

import static java.util.stream.Collectors.joining;

import dev.pleat.model.Event;
import dev.pleat.model.Value;
import dev.pleat.suite.embedded.Expectation.Answer;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements that exported tests are written in. Their classes extend this one, so a member
 * type or a visible field here would hide a user's class or instance of that name.
 */
abstract class ExportedTest extends Literals {
  static final Expectation SILENCE = new Expectation("silence", Objects::isNull);

  private final Deque<Object> pending = new ArrayDeque<>();
  private NamedResults results = new NamedResults();
  private Optional<String> difference = Optional.empty();
  private final Map<String, Optional<Object>> made = new HashMap<>();
  private WayTable ways = new WayTable();
  private boolean alreadyPassed;

  /** Whether the system has stayed silent since it last did or was given anything. */
  private boolean hasSettled;

  /** The system's objects, by the names of their instances. */
  abstract Map<String, Object> instances();

  abstract void sendEvent(String event) throws Exception;

  /** The plain outputs since this was last called. */
  abstract List<String> takeOutputs() throws Exception;

  /** Waits for outputs that come later: for one that is due, or until the system has settled. */
  abstract List<String> awaitOutputs(boolean isDue) throws Exception;

  /** What the test framework takes for an inconclusive test. */
  abstract RuntimeException abortion(String message);

  final void forgetEarlierTests() {
    pending.clear();
    made.clear();
    results = new NamedResults();
    ways = new WayTable();
    alreadyPassed = false;
    hasSettled = false;
  }

  /** A later step uses this field of a result, as it was when the call returned. */
  final void willUse(Value field) {
    results.willUse((Value.Ref) field);
  }

  /** These are tokens of one type, so no two stand for one value. */
  final void tokens(String type, String... names) {
    Stream.of(names).forEach(name -> results.declare(name, type));
  }

  /** The next steps use this instance's own tokens. */
  final void tokensOf(String instance) {
    results.useTokensOf(instance);
  }

  final void returns(@Nullable Object expected, @Nullable Object actual) throws Exception {
    answers(returned(expected), actual);
  }

  final void completes(Expectation.Statement call) throws Throwable {
    call.execute();
  }

  /** An operation that is void in the model may give a future in Java. */
  @SuppressWarnings("FunctionalInterfaceClash") // A call that has a result picks this one.
  final void completes(Expectation.Expression call) throws Throwable {
    answers(completed(), call.evaluate());
  }

  /** As {@link #returns}, where the tokens stand for new values. */
  final void mints(@Nullable Object expected, @Nullable Object actual) throws Exception {
    answers(minted(expected), actual);
  }

  private void answers(Expectation expected, @Nullable Object actual) throws Exception {
    pending.addAll(takeOutputs());
    pending.add(new Answer(actual, null));
    hasSettled = false;
    expect(expected);
  }

  /** The first goes on, any of the others aborts the test, and all else fails it. */
  final void expect(Expectation... options) throws Exception {
    int seen = observe(options);
    if (seen > 0) {
      throw missed(options[seen]);
    }
  }

  private RuntimeException missed(Expectation seen) {
    return abortion("inconclusive: " + seen.text() + " is allowed, but misses the purpose");
  }

  /** At this place of the next run of outputs, this leads to that place. */
  final void way(int place, Expectation seen, int next) {
    ways.add(place, seen, next);
  }

  /** Silence at this place ends the run of outputs, and the test goes on. */
  final void wayOn(int place) {
    ways.add(place, SILENCE, WayTable.Exit.GO_ON);
  }

  final void wayToPass(int place, Expectation seen) {
    ways.add(place, seen, WayTable.Exit.PASS);
  }

  final void wayToAbort(int place, Expectation seen) {
    ways.add(place, seen, WayTable.Exit.INCONCLUSIVE);
  }

  /** Follows the outputs from place 0, along the ways that were listed. */
  final void followWays() throws Exception {
    Object next = alreadyPassed ? WayTable.Exit.PASS : 0;
    while (next instanceof Integer place) {
      List<WayTable.Way> options = ways.from(place);
      WayTable.Way taken =
          options.get(
              observe(options.stream().map(WayTable.Way::seen).toArray(Expectation[]::new)));
      if (taken.next() == WayTable.Exit.INCONCLUSIVE) {
        throw missed(taken.seen());
      }
      next = taken.next();
    }
    alreadyPassed = next == WayTable.Exit.PASS;
    ways = new WayTable();
  }

  /** As {@link #expect}, once the purpose is met: any of the others passes the test. */
  final void accept(Expectation... options) throws Exception {
    alreadyPassed = alreadyPassed || observe(options) > 0;
  }

  private int observe(Expectation... options) throws Exception {
    if (pending.isEmpty()) {
      pending.addAll(takeOutputs());
    }
    boolean isDue = options.length > 0 && !options[0].equals(SILENCE);
    if (pending.isEmpty() && (isDue || !hasSettled)) {
      pending.addAll(awaitOutputs(isDue));
    }
    hasSettled = pending.isEmpty();
    Object seen = pending.poll();
    difference = Optional.empty();
    for (int i = 0; i < options.length; i++) {
      try {
        if (options[i].check().test(seen)) {
          return i;
        }
      } catch (CannotJudge obstacle) {
        throw inconclusive(obstacle);
      }
    }
    throw new AssertionError(
        "expected %s, but saw %s%s"
            .formatted(
                Stream.of(options).map(Expectation::text).collect(joining(" or ")),
                describe(seen),
                difference.map(where -> ", where " + where).orElse("")),
        seen instanceof Answer answer ? answer.thrown() : null);
  }

  private String describe(@Nullable Object seen) {
    if (!(seen instanceof Answer answer)) {
      return Objects.toString(seen, "silence");
    }
    return answer.thrown() == null
        ? "the result " + JavaValues.shown(answer.result(), this::nameOf)
        : "the exception " + answer.thrown();
  }

  private RuntimeException inconclusive(CannotJudge obstacle) {
    return abortion(
        "inconclusive: the test needs " + obstacle.needed() + ", but " + obstacle.getMessage());
  }

  final void input(String event) throws Exception {
    accept(SILENCE);
    if (!alreadyPassed) {
      hasSettled = false;
      sendEvent(event);
    }
  }

  /** A plain input with tokens among its fields. */
  final void input(String channel, Value.Sequence fields) throws Exception {
    accept(SILENCE);
    try {
      if (!alreadyPassed) {
        input(results.filled(Event.of(channel, fields.items())).toString());
      }
    } catch (CannotJudge obstacle) {
      throw inconclusive(obstacle);
    }
  }

  final void call(Expectation.Statement call) throws Exception {
    call(
        () -> {
          call.execute();
          return null;
        });
  }

  @SuppressWarnings("FunctionalInterfaceClash") // A call that has a result picks this one.
  final void call(Expectation.Expression call) throws Exception {
    accept(SILENCE);
    if (alreadyPassed) {
      return;
    }
    Answer answer;
    try {
      answer = new Answer(call.evaluate(), null);
    } catch (Throwable thrown) {
      if (thrown instanceof AssertionError failure) {
        throw failure;
      }
      if (abortion("").getClass().isInstance(thrown)) {
        throw (RuntimeException) thrown;
      }
      answer = new Answer(null, thrown);
    }
    pending.addAll(takeOutputs());
    pending.add(answer);
    hasSettled = false;
  }

  /**
   * Calls the method that takes these arguments; of several, one that has these types.
   *
   * @param target an object, or the name of a result or of an instance that the test has made
   */
  final @Nullable Object invoke(
      Object target, String operation, Value.Sequence arguments, String... types) throws Throwable {
    return invoking(
        arguments,
        () -> {
          Object object =
              target instanceof Value.Ref ref
                  ? NamedResults.receiver(ref.name(), results::object)
                  : target instanceof Value.Symbol name ? instance(name.name()) : target;
          Methods.Request request =
              new Methods.Request(operation, arguments.items(), List.of(types));
          return bound(Methods.of(object.getClass()).bind(request, scope()))
              .invoke(object, this::instance);
        });
  }

  /** The same for a static method, or for a constructor by the name {@code new}. */
  final @Nullable Object invokeStatic(
      String className, String operation, Value.Sequence arguments, String... types)
      throws Throwable {
    Methods.Request request = new Methods.Request(operation, arguments.items(), List.of(types));
    return invoking(
        arguments,
        () -> bound(Methods.bindStatic(className, request, scope())).invoke(null, this::instance));
  }

  /** The same, where the result is this instance from now on. */
  final @Nullable Object make(
      String instance,
      String className,
      String operation,
      Value.Sequence arguments,
      String... types)
      throws Throwable {
    made.put(instance, Optional.empty());
    Object object = invokeStatic(className, operation, arguments, types);
    made.put(instance, Optional.ofNullable(object));
    return object;
  }

  private @Nullable Object invoking(Value.Sequence arguments, Callable<@Nullable Object> call)
      throws Throwable {
    try {
      results.require(arguments.items());
      return call.call();
    } catch (CannotJudge obstacle) {
      // A stray output came first, and is a failure.
      expect(SILENCE);
      throw inconclusive(obstacle);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private static Methods.Bound bound(Methods.Binding binding) {
    if (binding instanceof Methods.Mismatch mismatch) {
      throw new AssertionError(mismatch.cause());
    }
    return (Methods.Bound) binding;
  }

  private Object instance(String name) {
    return made.getOrDefault(name, Optional.ofNullable(instances().get(name)))
        .orElseThrow(
            () ->
                new CannotJudge(
                    "the instance '" + name + "'",
                    "the call that makes '" + name + "' gave no object"));
  }

  private Methods.Scope scope() {
    return new Methods.Scope() {
      @Override
      public Optional<Class<?>> classOf(String instance, Class<?> wanted) {
        return made.containsKey(instance)
            ? Optional.of(instance(instance).getClass())
            : Optional.ofNullable(instances().get(instance)).map(Object::getClass);
      }

      @Override
      public ClassLoader classes() {
        return Objects.requireNonNull(ExportedTest.this.getClass().getClassLoader());
      }

      @Override
      public Optional<Function<Value.Ref, @Nullable Object>> results() {
        return Optional.of(results::object);
      }
    };
  }

  @SuppressWarnings("ReferenceEquality") // An instance is one object.
  private Optional<String> nameOf(Object object) {
    return instances().entrySet().stream()
        .filter(instance -> instance.getValue() == object)
        .map(Map.Entry::getKey)
        .findFirst()
        .or(
            () ->
                made.keySet().stream()
                    .filter(
                        name -> made.getOrDefault(name, Optional.empty()).orElse(null) == object)
                    .findFirst());
  }

  static Expectation output(String event) {
    return new Expectation(
        event, seen -> seen instanceof String said && Event.of(event).isSpelled(said));
  }

  /** A plain output with tokens among its fields. */
  final Expectation output(String channel, Value.Sequence fields) {
    Event event = Event.of(channel, fields.items());
    return new Expectation(
        event.toString(), seen -> seen instanceof String said && results.accept(event, said));
  }

  final Expectation returned(@Nullable Object expected) {
    return matching(value(expected), false);
  }

  final Expectation minted(@Nullable Object expected) {
    return matching(value(expected), true);
  }

  private Expectation matching(Value expected, boolean mints) {
    return new Expectation(
        "the result " + expected,
        seen -> {
          if (!(seen instanceof Answer answer)
              || answer.settled(expected, results::object).thrown() != null) {
            return false;
          }
          boolean accepted = results.accept(expected, answer.result(), this::nameOf, mints);
          difference = difference.or(results::difference);
          return accepted;
        });
  }

  static Expectation thrown(String exception) {
    return new Expectation(
        "the exception " + exception,
        seen ->
            seen instanceof Answer answer
                && isThrown(exception, answer.settled(null, unused -> null)));
  }

  private static boolean isThrown(String exception, @Nullable Object seen) {
    return seen instanceof Answer answer
        && answer.thrown() != null
        && Exceptions.isAmong(exception, Exceptions.classesOf(answer.thrown()));
  }

  static Expectation completed() {
    return new Expectation(
        "a return",
        seen ->
            seen instanceof Answer answer
                && (Deferred.future(answer.result()).isEmpty()
                            ? answer
                            : answer.settled(null, unused -> null))
                        .thrown()
                    == null);
  }

  static Expectation anyResult(String... mayThrow) {
    return new Expectation(
        Stream.of(mayThrow).map(name -> " or " + name).collect(joining("", "any result", "")),
        seen ->
            (seen instanceof Answer answer && answer.thrown() == null)
                || Stream.of(mayThrow).anyMatch(exception -> isThrown(exception, seen)));
  }

  /** As the other expectation, and the result has this name from now on. */
  final Expectation named(String name, Expectation expected) {
    return naming(name, expected, false);
  }

  /** As {@link #named}, for a result that the system makes up. */
  final Expectation namedHandle(String name, Expectation expected) {
    return naming(name, expected, true);
  }

  private Expectation naming(String name, Expectation expected, boolean isHandle) {
    return new Expectation(
        expected.text(),
        seen -> {
          if (seen instanceof Answer answer && answer.thrown() == null) {
            results.name(name, answer.result(), this::nameOf, isHandle);
          } else if (seen instanceof Answer) {
            results.forget(name);
          }
          return expected.check().test(seen);
        });
  }

  /** The ways through one run of outputs, as an exported test lists them. */
  static final class WayTable {
    /** What follows an observation that leads to no place. */
    enum Exit {
      GO_ON,
      PASS,
      INCONCLUSIVE
    }

    /** What may be seen, and the number of the next place or an {@link Exit}. */
    record Way(Expectation seen, Object next) {}

    private final Map<Integer, List<Way>> byPlace = new HashMap<>();

    void add(int place, Expectation seen, Object next) {
      byPlace.computeIfAbsent(place, unused -> new ArrayList<>()).add(new Way(seen, next));
    }

    List<Way> from(int place) {
      return byPlace.getOrDefault(place, List.of());
    }
  }
}
