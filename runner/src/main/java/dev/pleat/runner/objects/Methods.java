package dev.pleat.runner.objects;

import static java.util.stream.Collectors.joining;

import dev.pleat.diagnostic.Suggestions;
import dev.pleat.runner.objects.Arguments.Fit;
import dev.pleat.suite.Step;
import dev.pleat.suite.Wording;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The public methods of one class, and the choice among them for a call. */
final class Methods {
  /** What became of a call. */
  sealed interface Binding {}

  /** The method to call, and how to pass each argument. */
  record Bound(Method method, List<Fit> arguments) implements Binding {
    int distance() {
      return arguments.stream().mapToInt(Fit::distance).sum();
    }
  }

  /**
   * There is no one method.
   *
   * @param cause is the same for all calls that one change would mend
   */
  record Mismatch(String cause, String message) implements Binding {}

  private final Class<?> owner;
  private final JavaTypes types;

  Methods(Class<?> owner) {
    this.owner = owner;
    types = new JavaTypes(owner);
  }

  Binding bind(Step.Call call, Arguments.Scope scope) {
    List<Method> named = named(call.operation());
    List<Method> ofArity =
        named.stream().filter(m -> m.getParameterCount() == call.arguments().size()).toList();
    if (ofArity.isEmpty()) {
      return absent(call, named);
    }
    List<Method> declared = ofArity.stream().filter(m -> hasTypes(m, call.types())).toList();
    List<Method> candidates = declared.isEmpty() ? ofArity : declared;
    Arguments arguments = new Arguments(types, scope);
    List<Bound> fitting =
        candidates.stream().flatMap(method -> fit(method, call, arguments).stream()).toList();
    if (fitting.isEmpty()) {
      return misfit(call, candidates, arguments);
    }
    int least = fitting.stream().mapToInt(Bound::distance).min().orElseThrow();
    List<Bound> nearest = fitting.stream().filter(bound -> bound.distance() == least).toList();
    for (Bound bound : nearest) {
      if (nearest.stream().allMatch(other -> isAsSpecific(bound.method(), other.method()))) {
        return bound;
      }
    }
    // The earlier results will choose among them.
    if (scope.results().isEmpty() && Arguments.needsResults(call.arguments())) {
      return nearest.get(0);
    }
    return mismatch(
        call,
        "several methods of " + owner.getName() + " fit equally well",
        nearest.stream().map(bound -> signature(bound.method())));
  }

  private Mismatch absent(Step.Call call, List<Method> named) {
    if (!named.isEmpty()) {
      return mismatch(
          call,
          "%s has no '%s' with that number of parameters"
              .formatted(owner.getName(), call.operation()),
          named.stream().map(this::signature));
    }
    List<String> names =
        Stream.of(owner.getMethods())
            .filter(method -> method.getDeclaringClass() != Object.class)
            .map(Method::getName)
            .distinct()
            .sorted()
            .toList();
    String hint = Suggestions.hint(call.operation(), names);
    return mismatch(
        call,
        "%s has no public method '%s'%s"
            .formatted(owner.getName(), call.operation(), hint.isEmpty() ? "" : "; " + hint),
        names.stream().flatMap(name -> named(name).stream()).map(this::signature));
  }

  private Mismatch misfit(Step.Call call, List<Method> candidates, Arguments arguments) {
    return mismatch(
        call,
        "no method of " + owner.getName() + " can take these arguments unchanged",
        candidates.stream()
            .map(method -> signature(method) + ": " + firstMisfit(method, call, arguments)));
  }

  private String firstMisfit(Method method, Step.Call call, Arguments arguments) {
    Type[] parameters = method.getGenericParameterTypes();
    int at = 0;
    while (arguments.fit(call.arguments().get(at), parameters[at]).isPresent()) {
      at++;
    }
    return call.arguments().get(at) + " does not fit " + spell(parameters[at]);
  }

  private static Mismatch mismatch(Step.Call call, String problem, Stream<String> candidates) {
    String cause =
        problem + candidates.map(candidate -> "\n  candidate: " + candidate).collect(joining());
    return new Mismatch(cause, Wording.step(call) + ": " + cause);
  }

  private static Optional<Bound> fit(Method method, Step.Call call, Arguments arguments) {
    Type[] parameters = method.getGenericParameterTypes();
    List<Fit> fits = new ArrayList<>();
    for (int i = 0; i < parameters.length; i++) {
      arguments.fit(call.arguments().get(i), parameters[i]).ifPresent(fits::add);
    }
    return fits.size() == parameters.length
        ? Optional.of(new Bound(method, fits))
        : Optional.empty();
  }

  private boolean hasTypes(Method method, List<String> spellings) {
    Type[] parameters = method.getGenericParameterTypes();
    return parameters.length == spellings.size()
        && IntStream.range(0, parameters.length)
            .allMatch(i -> types.isSpelled(parameters[i], spellings.get(i)));
  }

  private static boolean isAsSpecific(Method method, Method other) {
    return IntStream.range(0, method.getParameterCount())
        .allMatch(
            i -> other.getParameterTypes()[i].isAssignableFrom(method.getParameterTypes()[i]));
  }

  /**
   * One method for each signature, from the nearest type that lets it be called: a class that the
   * JDK hides is reached through its public supertypes.
   */
  private List<Method> named(String name) {
    List<Method> found = new ArrayList<>();
    types.supertypes().stream()
        .flatMap(type -> Stream.of(type.getMethods()))
        .filter(method -> method.getName().equals(name) && !method.isBridge())
        .forEach(
            method -> {
              if (found.stream().noneMatch(known -> overrides(known, method))
                  && method.trySetAccessible()) {
                found.add(method);
              }
            });
    found.sort(Comparator.comparing(this::signature));
    return found;
  }

  private boolean overrides(Method method, Method other) {
    return Arrays.equals(method.getParameterTypes(), other.getParameterTypes())
        || parameters(method).equals(parameters(other));
  }

  private List<Class<?>> parameters(Method method) {
    return Stream.of(method.getGenericParameterTypes()).<Class<?>>map(types::raw).toList();
  }

  private String signature(Method method) {
    return Stream.of(method.getGenericParameterTypes())
        .map(this::spell)
        .collect(joining(", ", method.getName() + "(", ")"));
  }

  private String spell(Type type) {
    return type instanceof ParameterizedType
        ? type.getTypeName().replaceAll("[\\w$]+[.$]", "")
        : types.raw(type).getSimpleName();
  }
}
