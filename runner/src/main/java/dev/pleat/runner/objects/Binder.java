package dev.pleat.runner.objects;

import dev.pleat.model.Value;
import dev.pleat.suite.IdentityCache;
import dev.pleat.suite.Step;
import dev.pleat.suite.embedded.Methods;
import dev.pleat.suite.embedded.Methods.Binding;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the method for each call, and remembers it where no earlier result has a say. */
final class Binder {
  private record Key(Object owner, Methods.Request request) {
    static Key of(Object owner, Step.Call call) {
      return new Key(owner, new Methods.Request(call.operation(), call.arguments(), call.types()));
    }
  }

  /** What the very same call was last bound to, which spares hashing its arguments. */
  private static final class Last {
    @Nullable Class<?> owner;
    @Nullable Binding binding;
  }

  private final IdentityCache<Step.Call, Last> lastBound = new IdentityCache<>(call -> new Last());
  private final ClassLoader classes;
  private final Map<Class<?>, Methods> methods = new HashMap<>();
  private final Map<Key, Binding> bindings = new HashMap<>();

  /** The instances that calls make. Their classes may differ from test to test. */
  final Set<String> made = new HashSet<>();

  Binder(ClassLoader classes) {
    this.classes = classes;
  }

  /** What the names in a call's arguments stand for. */
  final class Scope implements Methods.Scope {
    private final BiFunction<String, Class<?>, Optional<Class<?>>> instances;
    private final Optional<Function<Value.Ref, @Nullable Object>> results;

    Scope(
        BiFunction<String, Class<?>, Optional<Class<?>>> instances,
        Optional<Function<Value.Ref, @Nullable Object>> results) {
      this.instances = instances;
      this.results = results;
    }

    @Override
    public Optional<Class<?>> classOf(String instance, Class<?> wanted) {
      return instances.apply(instance, wanted);
    }

    @Override
    public Optional<Function<Value.Ref, @Nullable Object>> results() {
      return results;
    }

    @Override
    public ClassLoader classes() {
      return classes;
    }

    @Override
    public Methods methodsOf(Class<?> owner) {
      return methods.computeIfAbsent(owner, Methods::of);
    }
  }

  Binding onObject(Class<?> owner, Step.Call call, Scope scope) {
    Last last = lastBound.get(call);
    if (last.binding != null && owner.equals(last.owner)) {
      return last.binding;
    }
    Binding binding =
        remembered(owner, call, request -> scope.methodsOf(owner).bind(request, scope));
    last.owner = owner;
    last.binding = bindings.get(Key.of(owner, call));
    return binding;
  }

  Binding onClass(Step.Call call, Scope scope) {
    String name = call.receiver().javaClass();
    return remembered(name, call, request -> Methods.bindStatic(name, request, scope));
  }

  /** What makes an object of another class in the place of the call's. */
  Binding maker(Class<?> owner, Step.Call call, Scope scope) {
    return remembered(
        List.of(owner), call, request -> scope.methodsOf(owner).bindMaker(request, scope));
  }

  private Binding remembered(
      Object owner, Step.Call call, Function<Methods.Request, Binding> search) {
    Key key = Key.of(owner, call);
    Binding binding = bindings.get(key);
    if (binding == null) {
      binding = search.apply(key.request());
      if (!key.request().needsResults() && instancesIn(call).noneMatch(made::contains)) {
        bindings.put(key, binding);
      }
    }
    return binding;
  }

  /** The names among a call's arguments, which may be those of instances. */
  static Stream<String> instancesIn(Step.Call call) {
    return call.arguments().stream()
        .flatMap(Value::all)
        .flatMap(
            part -> part instanceof Value.Symbol name ? Stream.of(name.name()) : Stream.empty());
  }
}
