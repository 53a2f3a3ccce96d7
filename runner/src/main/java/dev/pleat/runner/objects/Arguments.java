package dev.pleat.runner.objects;

import dev.pleat.model.Value;
import dev.pleat.runner.JavaValues;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns values into arguments of Java's types: unchanged, or not at all. */
final class Arguments {
  /** What the names in values stand for. */
  interface Scope {
    /** The class of the instance, if the name stands for one where that type is wanted. */
    Optional<Class<?>> classOf(String instance, Class<?> wanted);

    /** Empty before the tests run, when an earlier result may yet be anything. */
    Optional<Function<String, @Nullable Object>> results();
  }

  /** Gives an instance's object in the running test. */
  interface Lookup {
    Object of(String instance) throws Exception;
  }

  /** Makes an argument. Lists are made anew for each call, since the system may change them. */
  interface Maker {
    @Nullable Object make(Lookup instances) throws Exception;
  }

  /**
   * A way to pass a value.
   *
   * @param distance how far the type is from the value's natural one; the nearest overload wins
   */
  record Fit(int distance, Maker maker) {
    static Optional<Fit> constant(int distance, @Nullable Object argument) {
      return Optional.of(new Fit(distance, unused -> argument));
    }
  }

  private static final int CONVERTED = 2;
  private static final int SUPERTYPE = 20;

  private final JavaTypes types;
  private final Scope scope;

  Arguments(JavaTypes types, Scope scope) {
    this.types = types;
    this.scope = scope;
  }

  static boolean needsResults(List<Value> values) {
    for (Value value : values) {
      if (value instanceof Value.Ref
          || (value instanceof Value.Sequence list && needsResults(list.items()))) {
        return true;
      }
    }
    return false;
  }

  Optional<Fit> fit(Value value, Type type) {
    Class<?> raw = types.raw(type);
    if (value instanceof Value.Null) {
      return raw.isPrimitive() ? Optional.empty() : Fit.constant(0, null);
    }
    if (value instanceof Value.Sequence list) {
      return list(list.items(), type);
    }
    if (value instanceof Value.Ref ref) {
      return scope.results().isEmpty()
          ? Fit.constant(0, null)
          : result(scope.results().get().apply(ref.name()), raw);
    }
    if (value instanceof Value.Symbol symbol) {
      return literal(symbol.name(), raw)
          .or(() -> instance(symbol.name(), raw, 0))
          .or(() -> text(symbol.name(), raw, SUPERTYPE));
    }
    // A suite file has literals and instances as strings.
    if (value instanceof Value.Text text) {
      return text(text.value(), raw, 0)
          .or(() -> literal(text.value(), raw))
          .or(() -> instance(text.value(), raw, CONVERTED));
    }
    Class<?> boxed = JavaTypes.boxed(raw);
    int rank = Numbers.typesFor(value).indexOf(boxed);
    return rank < 0
        ? itself(JavaValues.plain(value, name -> null), raw, 0)
        : Numbers.as(value, boxed)
            .flatMap(number -> Fit.constant(2 * rank + (raw.isPrimitive() ? 0 : 1), number));
  }

  private static Optional<Fit> itself(@Nullable Object object, Class<?> raw, int distance) {
    if (object == null || !JavaTypes.boxed(raw).isInstance(object)) {
      return Optional.empty();
    }
    return Fit.constant(
        distance + (raw.isPrimitive() ? 0 : raw == object.getClass() ? 1 : SUPERTYPE), object);
  }

  private Optional<Fit> result(@Nullable Object object, Class<?> raw) {
    return itself(object, raw, 0)
        .or(
            () ->
                object == null || object instanceof Number
                    ? fit(JavaValues.of(object), raw)
                    : Optional.empty());
  }

  private static Optional<Fit> text(String text, Class<?> raw, int distance) {
    return JavaTypes.boxed(raw) == Character.class && text.length() == 1
        ? itself(text.charAt(0), raw, distance + CONVERTED)
        : itself(text, raw, distance);
  }

  private static Optional<Fit> literal(String name, Class<?> raw) {
    return Stream.ofNullable(raw.getEnumConstants())
        .flatMap(Stream::of)
        .filter(constant -> ((Enum<?>) constant).name().equals(name))
        .findFirst()
        .flatMap(constant -> Fit.constant(CONVERTED, constant));
  }

  private Optional<Fit> instance(String name, Class<?> raw, int distance) {
    return scope
        .classOf(name, raw)
        .filter(raw::isAssignableFrom)
        .map(unused -> new Fit(distance, instances -> instances.of(name)));
  }

  private Optional<Fit> list(List<Value> values, Type type) {
    Class<?> raw = types.raw(type);
    boolean isList = raw.isAssignableFrom(ArrayList.class);
    boolean isSet = !isList && raw.isAssignableFrom(LinkedHashSet.class);
    if (isSet
        ? Set.copyOf(values).size() < values.size()
        : !raw.isArray() && !isList && !raw.isAssignableFrom(LinkedList.class)) {
      return Optional.empty();
    }
    List<Fit> items =
        values.stream().flatMap(item -> fit(item, types.item(type)).stream()).toList();
    if (items.size() < values.size()) {
      return Optional.empty();
    }
    int distance =
        items.stream().mapToInt(Fit::distance).max().orElse(0)
            + (raw == Object.class ? 2 * SUPERTYPE : isList ? 0 : CONVERTED);
    return Optional.of(
        new Fit(
            distance,
            raw.isArray()
                ? instances -> array(raw.componentType(), items, instances)
                : instances -> fill(collection(isList, isSet), items, instances)));
  }

  @SuppressWarnings("JdkObsolete") // It is a Queue and a Deque that can hold null.
  private static Collection<@Nullable Object> collection(boolean isList, boolean isSet) {
    return isList ? new ArrayList<>() : isSet ? new LinkedHashSet<>() : new LinkedList<>();
  }

  private static Object fill(Collection<@Nullable Object> made, List<Fit> items, Lookup instances)
      throws Exception {
    for (Fit item : items) {
      made.add(item.maker().make(instances));
    }
    return made;
  }

  private static Object array(Class<?> component, List<Fit> items, Lookup instances)
      throws Exception {
    Object made = Array.newInstance(component, items.size());
    for (int i = 0; i < items.size(); i++) {
      Array.set(made, i, items.get(i).maker().make(instances));
    }
    return made;
  }
}
