package dev.pleat.suite.embedded;

import static java.util.stream.Collectors.joining;

import dev.pleat.diagnostic.Suggestions;
import dev.pleat.model.Value;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The methods of one class, and the choice among them for a call. */
public final class Methods {
  /** What the names in values stand for. */
  public interface Scope {
    /** The class of the instance, if the name stands for one where that type is wanted. */
    Optional<Class<?>> classOf(String instance, Class<?> wanted);

    /** Empty before the tests run, when an earlier result may yet be anything. */
    Optional<Function<Value.Ref, @Nullable Object>> results();

    /** Where classes are looked up by name. */
    ClassLoader classes();

    /** A scope may keep what it has found. */
    default Methods methodsOf(Class<?> owner) {
      return of(owner);
    }
  }

  /** Gives an instance's object in the running test. */
  public interface Lookup {
    Object of(String instance) throws Exception;
  }

  /**
   * A call, on whichever object.
   *
   * @param types those that the campaign gives the parameters; may be empty
   */
  public record Request(String operation, List<Value> arguments, List<String> types) {
    public boolean needsResults() {
      return arguments.stream()
          .flatMap(Value::all)
          .anyMatch(
              part ->
                  part instanceof Value.Ref
                      || (part instanceof Value.Computed it
                          && it.form() == Value.Computed.Form.CALL));
    }
  }

  /** What became of a call. */
  public sealed interface Binding {}

  /** The method to call, and how to pass each argument. */
  public static final class Bound implements Binding {
    private final Executable method;
    private final List<Fit> arguments;

    private Bound(Executable method, List<Fit> arguments) {
      this.method = method;
      this.arguments = arguments;
    }

    public Class<?> resultType() {
      return method instanceof Method known ? known.getReturnType() : method.getDeclaringClass();
    }

    public boolean isPlainConstructor() {
      return method instanceof Constructor<?> && arguments.isEmpty();
    }

    private int distance() {
      return arguments.stream().mapToInt(Fit::distance).sum();
    }

    /** Makes the arguments anew. */
    public Object[] arguments(Lookup instances) throws Exception {
      Object[] made = new Object[arguments.size()];
      for (int i = 0; i < made.length; i++) {
        made[i] = arguments.get(i).maker().make(instances);
      }
      return made;
    }

    /**
     * Makes the arguments and calls the method.
     *
     * @throws java.lang.reflect.InvocationTargetException if the method throws, or the constructor
     *     or a setter of an argument
     */
    public @Nullable Object invoke(@Nullable Object target, Lookup instances) throws Exception {
      Object[] made = arguments(instances);
      return method instanceof Method known
          ? known.invoke(target, made)
          : ((Constructor<?>) method).newInstance(made);
    }
  }

  /**
   * There is no one method.
   *
   * @param cause is the same for all calls that one change would mend
   */
  public record Mismatch(String cause) implements Binding {}

  private final JavaType owner;
  private final String ownerName;
  private final Map<String, List<Executable>> byName = new HashMap<>();

  private Methods(Class<?> owner) {
    this.owner = JavaType.of(owner);
    ownerName = owner.getName();
  }

  /** Those that a test in the class's own package could call. For one thread. */
  public static Methods of(Class<?> owner) {
    return new Methods(owner);
  }

  public boolean has(String name) {
    return !byName.computeIfAbsent(name, this::named).isEmpty();
  }

  public Binding bind(Request call, Scope scope) {
    return bind(call, byName.computeIfAbsent(call.operation(), this::named), scope);
  }

  /** For a call of a static method, or of a constructor by the name {@code new}. */
  public Binding bindStatic(Request call, Scope scope) {
    return bind(
        call,
        byName.computeIfAbsent(call.operation(), this::named).stream()
            .filter(
                each -> each instanceof Constructor<?> || Modifier.isStatic(each.getModifiers()))
            .toList(),
        scope);
  }

  /**
   * Makes an object of this class in the place of another's: by a factory of the same name; else by
   * a constructor with the same arguments, or else with none.
   */
  public Binding bindMaker(Request call, Scope scope) {
    Binding same = bindStatic(new Request(Value.Computed.NEW, call.arguments(), List.of()), scope);
    return Stream.of(
            bindStatic(call, scope),
            same,
            bindStatic(new Request(Value.Computed.NEW, List.of(), List.of()), scope))
        .filter(
            each -> each instanceof Bound bound && owner.raw().isAssignableFrom(bound.resultType()))
        .findFirst()
        .orElse(same);
  }

  /** A static call on a class that is known by its binary name. */
  public static Binding bindStatic(String className, Request call, Scope scope) {
    try {
      return scope
          .methodsOf(Class.forName(className, false, scope.classes()))
          .bindStatic(call, scope);
    } catch (ClassNotFoundException | LinkageError e) {
      return new Mismatch("the class " + className + " cannot be loaded from the class path: " + e);
    }
  }

  private Binding bind(Request call, List<Executable> named, Scope scope) {
    List<Executable> ofArity =
        named.stream().filter(m -> m.getParameterCount() == call.arguments().size()).toList();
    if (ofArity.isEmpty()) {
      return absent(call.operation(), named);
    }
    List<Executable> declared = ofArity.stream().filter(m -> hasTypes(m, call.types())).toList();
    // The campaign does not know the Java type of what Java works out.
    boolean isOpen =
        declared.isEmpty() || call.arguments().stream().anyMatch(Value.Computed.class::isInstance);
    List<Executable> candidates = isOpen ? ofArity : declared;
    Arguments arguments = new Arguments(scope);
    List<Bound> fitting =
        candidates.stream().flatMap(method -> fit(method, call, arguments).stream()).toList();
    if (fitting.isEmpty()) {
      return mismatch(
          "no method of " + ownerName + " can take these arguments unchanged",
          candidates.stream()
              .map(method -> signature(method) + ": " + firstMisfit(method, call, scope)));
    }
    int least = fitting.stream().mapToInt(Bound::distance).min().orElseThrow();
    List<Bound> nearest = fitting.stream().filter(bound -> bound.distance() == least).toList();
    for (Bound bound : nearest) {
      if (nearest.stream().allMatch(other -> isAsSpecific(bound.method, other.method))) {
        return bound;
      }
    }
    // The earlier results will choose among them.
    if (scope.results().isEmpty() && call.needsResults()) {
      return nearest.get(0);
    }
    return mismatch(
        "several methods of " + ownerName + " fit equally well",
        nearest.stream().map(bound -> signature(bound.method)));
  }

  private Mismatch absent(String operation, List<Executable> named) {
    if (!named.isEmpty()) {
      return mismatch(
          "%s has no '%s' with that number of parameters".formatted(ownerName, operation),
          named.stream().map(this::signature));
    }
    List<String> names =
        Stream.of(owner.raw().getMethods())
            .filter(method -> method.getDeclaringClass() != Object.class)
            .map(Method::getName)
            .distinct()
            .sorted()
            .toList();
    String hint = Suggestions.hint(operation, names);
    return mismatch(
        "%s has no public method '%s'%s"
            .formatted(ownerName, operation, hint.isEmpty() ? "" : "; " + hint),
        names.stream().flatMap(name -> named(name).stream()).map(this::signature));
  }

  private String firstMisfit(Executable method, Request call, Scope scope) {
    Arguments arguments = new Arguments(scope);
    List<JavaType> parameters = parameters(method, call);
    int at = 0;
    while (arguments.fit(call.arguments().get(at), parameters.get(at)).isPresent()) {
      at++;
    }
    return new Misfits(scope).explain(call.arguments().get(at), parameters.get(at));
  }

  private static Mismatch mismatch(String problem, Stream<String> candidates) {
    return new Mismatch(
        problem + candidates.map(candidate -> "\n  candidate: " + candidate).collect(joining()));
  }

  private Optional<Bound> fit(Executable method, Request call, Arguments arguments) {
    List<JavaType> parameters = parameters(method, call);
    List<Fit> fits = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      arguments.fit(call.arguments().get(i), parameters.get(i)).ifPresent(fits::add);
    }
    return fits.size() == parameters.size()
        ? Optional.of(new Bound(method, fits))
        : Optional.empty();
  }

  private boolean hasTypes(Executable method, List<String> spellings) {
    Type[] parameters = method.getGenericParameterTypes();
    return parameters.length == spellings.size()
        && IntStream.range(0, parameters.length)
            .allMatch(i -> isSpelled(parameters[i], spellings.get(i)));
  }

  private boolean isSpelled(Type parameter, String spelling) {
    return (parameter instanceof TypeVariable<?> && spelling.equals("Any"))
        || owner.member(parameter).isSpelled(spelling);
  }

  private static boolean isAsSpecific(Executable method, Executable other) {
    return IntStream.range(0, method.getParameterCount())
        .allMatch(
            i -> other.getParameterTypes()[i].isAssignableFrom(method.getParameterTypes()[i]));
  }

  /** An overload that is not public takes no call from a public one. */
  private List<Executable> named(String name) {
    if (name.equals(Value.Computed.NEW)) {
      return Stream.<Executable>of(owner.raw().getDeclaredConstructors())
          .filter(each -> !Modifier.isAbstract(owner.raw().getModifiers()))
          .filter(
              each ->
                  !Modifier.isPrivate(each.getModifiers())
                      && !each.isSynthetic()
                      && each.trySetAccessible())
          .sorted(Comparator.comparing(this::signature))
          .toList();
    }
    List<Executable> found = named(name, Class::getMethods);
    return found.isEmpty() ? named(name, Class::getDeclaredMethods) : found;
  }

  /**
   * One method for each signature, from the nearest type that lets it be called: a class that the
   * JDK hides is reached through its public supertypes.
   */
  private List<Executable> named(String name, Function<Class<?>, Method[]> members) {
    List<Executable> found = new ArrayList<>();
    owner.supertypes().stream()
        .flatMap(type -> Stream.of(members.apply(type)))
        .filter(method -> method.getName().equals(name) && !method.isBridge())
        .filter(method -> !Modifier.isPrivate(method.getModifiers()))
        .forEach(
            method -> {
              if (method.trySetAccessible()) {
                found.removeIf(known -> erases(known, method));
                if (found.stream().noneMatch(known -> overrides(known, method))) {
                  found.add(method);
                }
              }
            });
    found.sort(Comparator.comparing(this::signature));
    return found;
  }

  /** The methods of a proxy lack the generic types that its interfaces declare. */
  private static boolean erases(Executable method, Executable other) {
    return !Modifier.isStatic(other.getModifiers())
        && Arrays.equals(method.getGenericParameterTypes(), other.getParameterTypes())
        && !Arrays.equals(method.getGenericParameterTypes(), other.getGenericParameterTypes());
  }

  private boolean overrides(Executable method, Executable other) {
    return Arrays.equals(method.getParameterTypes(), other.getParameterTypes())
        || parameters(method).stream()
            .map(JavaType::raw)
            .toList()
            .equals(parameters(other).stream().map(JavaType::raw).toList());
  }

  private List<JavaType> parameters(Executable method) {
    return Stream.of(method.getGenericParameterTypes()).map(owner::member).toList();
  }

  private List<JavaType> parameters(Executable method, Request call) {
    List<JavaType> own = parameters(method);
    return own.size() == call.types().size()
        ? IntStream.range(0, own.size())
            .mapToObj(i -> own.get(i).declaredAs(call.types().get(i)))
            .toList()
        : own;
  }

  private String signature(Executable method) {
    String name = method instanceof Method ? method.getName() : "new " + owner;
    return parameters(method).stream()
        .map(JavaType::toString)
        .collect(joining(", ", name + "(", ")"));
  }
}
