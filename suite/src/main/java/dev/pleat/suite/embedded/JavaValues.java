package dev.pleat.suite.embedded;

import static java.util.Objects.requireNonNull;

import dev.pleat.model.Event;
import dev.pleat.model.Value;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Between Java's objects and a suite's values. */
public final class JavaValues {
  /** Tells which objects are the system's instances. */
  public interface InstanceNames {
    InstanceNames NONE = unused -> Optional.empty();

    Optional<String> of(Object object);
  }

  /** What becomes of a bean. */
  private enum Beans {
    AS_TEXT,
    BY_GETTERS,
    BY_FIELDS
  }

  private static final int MAX_DEPTH = 100;

  private final InstanceNames names;
  private final Beans beans;

  /** The objects around the one in hand, since a list may hold itself. */
  private final Set<Object> around = Collections.newSetFromMap(new IdentityHashMap<>(2));

  private int recordsAround;

  /**
   * Records refer to each other. All the ways among them are too many, so the outermost is its
   * text.
   */
  private static final class Tangled extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private JavaValues(InstanceNames names, Beans beans) {
    this.names = names;
    this.beans = beans;
  }

  /** An object as a value. One that is no value of a suite is a symbol of its text. */
  public static Value of(@Nullable Object object) {
    return of(object, InstanceNames.NONE);
  }

  /** As {@link #of(Object)}, with instances as their names. */
  public static Value of(@Nullable Object object, InstanceNames names) {
    Value scalar = scalar(object);
    return scalar != null ? scalar : new JavaValues(names, Beans.AS_TEXT).read(object);
  }

  /** For a failure's message, which is worth calling the getters of beans for. */
  public static Value shown(@Nullable Object object, InstanceNames names) {
    return new JavaValues(names, Beans.BY_GETTERS).read(object);
  }

  /** With each bean that has no equals as what its visible fields hold. No getter is called. */
  static Value stored(@Nullable Object object, InstanceNames names) {
    return new JavaValues(names, Beans.BY_FIELDS).read(object);
  }

  static Value shown(@Nullable Object object) {
    return shown(object, InstanceNames.NONE);
  }

  private static @Nullable Value scalar(@Nullable Object object) {
    if (object == null) {
      return new Value.Null();
    }
    if (object instanceof Boolean truth) {
      return new Value.Bool(truth);
    }
    if (object instanceof Number number) {
      return Numbers.value(number);
    }
    if (object instanceof Character letter) {
      return new Value.Char(letter);
    }
    return object instanceof CharSequence ? new Value.Text(object.toString()) : null;
  }

  private Value read(@Nullable Object given) {
    Object object = content(given);
    Value scalar = scalar(object);
    return scalar != null ? scalar : readWhole(requireNonNull(object));
  }

  private Value readWhole(Object object) {
    Optional<String> name =
        object instanceof Enum<?> literal ? Optional.of(literal.name()) : names.of(object);
    if (name.isPresent() || around.size() > MAX_DEPTH || !around.add(object)) {
      if (name.isEmpty() && recordsAround > 0) {
        throw new Tangled();
      }
      return new Value.Symbol(name.orElse("..."));
    }
    try {
      return compound(object).orElseGet(() -> new Value.Symbol(textOf(object)));
    } catch (Tangled tangled) {
      throw tangled;
    } catch (RuntimeException brokenCollection) {
      return new Value.Symbol(textOf(object));
    } finally {
      around.remove(object);
    }
  }

  /** No test asked for the text, so none fails for the lack of it. */
  private static String textOf(Object object) {
    try {
      return String.valueOf(object.toString());
    } catch (RuntimeException | StackOverflowError none) {
      return object.getClass().getName() + "@" + System.identityHashCode(object);
    }
  }

  /** Members or keys that differ in Java may read alike, and none of them must get lost. */
  private Optional<Value> compound(Object object) {
    if (object instanceof Map<?, ?> map) {
      Map<Value, Value> entries = new LinkedHashMap<>();
      map.forEach((key, value) -> entries.put(read(key), read(value)));
      return entries.size() == map.size()
          ? Optional.of(new Value.MapOf(entries))
          : Optional.empty();
    }
    List<?> items = items(object).orElse(null);
    if (items != null) {
      List<Value> all = new ArrayList<>(items.size());
      items.forEach(item -> all.add(read(item)));
      Value.SetOf set = object instanceof Set<?> ? Value.SetOf.of(all) : null;
      return Optional.of(
          set != null && set.members().size() == all.size() ? set : new Value.Sequence(all));
    }
    Map<String, @Nullable Object> held =
        beans == Beans.BY_FIELDS ? Fields.ofBean(object) : Map.of();
    if (!(object instanceof Record)
        && held.isEmpty()
        && !(beans == Beans.BY_GETTERS && isBean(object.getClass()))) {
      return Optional.empty();
    }
    Map<String, Value> fields = new LinkedHashMap<>();
    recordsAround++;
    try {
      held.forEach((name, field) -> fields.put(name, read(field)));
      if (held.isEmpty()) {
        Fields.names(object).forEach(name -> fields.put(name, read(Fields.get(object, name))));
      }
    } catch (Fields.Unreadable unasked) {
      return Optional.empty();
    } catch (Tangled tangled) {
      if (recordsAround > 1) {
        throw tangled;
      }
      // Its text would be taken for its contents.
      return beans == Beans.BY_FIELDS
          ? Optional.of(new Value.Symbol("the earlier " + object.getClass().getSimpleName()))
          : Optional.empty();
    } finally {
      recordsAround--;
    }
    // A record that its module hides shows no field.
    return fields.isEmpty()
        ? Optional.empty()
        : Optional.of(new Value.RecordOf(object.getClass().getSimpleName(), fields));
  }

  /** The JDK's classes, such as dates, read better as their text. */
  static boolean isBean(Class<?> type) {
    return !isOfJdk(type) && !Proxy.isProxyClass(type);
  }

  public static boolean isOfJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return !Proxy.isProxyClass(type)
        && (loader == null || loader.equals(ClassLoader.getPlatformClassLoader()));
  }

  /** What an Optional holds; any other object itself. */
  public static @Nullable Object content(@Nullable Object object) {
    if (object instanceof OptionalInt number) {
      return number.isPresent() ? number.getAsInt() : null;
    }
    if (object instanceof OptionalLong number) {
      return number.isPresent() ? number.getAsLong() : null;
    }
    if (object instanceof OptionalDouble number) {
      return number.isPresent() ? number.getAsDouble() : null;
    }
    return object instanceof Optional<?> optional ? content(optional.orElse(null)) : object;
  }

  /** What a collection or an array holds; empty for any other object. */
  static Optional<List<?>> items(@Nullable Object object) {
    if (object instanceof Collection<?> items) {
      return Optional.of(new ArrayList<>(items));
    }
    return object != null && object.getClass().isArray()
        ? Optional.of(
            IntStream.range(0, Array.getLength(object))
                .mapToObj(i -> Array.get(object, i))
                .toList())
        : Optional.empty();
  }

  /**
   * A value as plain Java: the smallest of Integer, Long and BigInteger, or BigDecimal, Double,
   * Boolean, Character, String, List, Set, Map or null. A record is a map of its fields.
   *
   * @param results what each named result, or field of one, stands for
   */
  public static @Nullable Object plain(Value value, Function<Value.Ref, @Nullable Object> results) {
    return switch (value.kind()) {
      case NULL -> null;
      case BOOLEAN -> ((Value.Bool) value).value();
      case INTEGER -> Numbers.narrowest(((Value.Int) value).value());
      case DECIMAL -> ((Value.Decimal) value).value();
      case NOT_FINITE -> ((Value.NotFinite) value).value();
      case CHARACTER -> character(((Value.Char) value).text());
      case TEXT -> ((Value.Text) value).value();
      case SYMBOL, DOTTED, COMPUTED -> Event.spell(value);
      case REFERENCE -> results.apply((Value.Ref) value);
      case LIST, TUPLE -> plainParts(value, results, new ArrayList<>());
      case SET -> plainParts(value, results, new LinkedHashSet<>());
      case MAP -> plainEntries(((Value.MapOf) value).entries(), results);
      case RECORD -> plainEntries(asMap((Value.RecordOf) value).entries(), results);
    };
  }

  static Value.MapOf asMap(Value.RecordOf record) {
    Map<Value, Value> entries = new LinkedHashMap<>();
    record.fields().forEach((name, field) -> entries.put(new Value.Text(name), field));
    return new Value.MapOf(entries);
  }

  /** A char holds only half of some characters. */
  private static Object character(String text) {
    return text.length() == 1 ? (Object) text.charAt(0) : text;
  }

  private static Object plainParts(
      Value compound,
      Function<Value.Ref, @Nullable Object> results,
      Collection<@Nullable Object> made) {
    ((Value.Compound) compound).parts().forEach(part -> made.add(plain(part, results)));
    return made;
  }

  private static Object plainEntries(
      Map<Value, Value> entries, Function<Value.Ref, @Nullable Object> results) {
    Map<@Nullable Object, @Nullable Object> made = new LinkedHashMap<>();
    entries.forEach((key, value) -> made.put(plain(key, results), plain(value, results)));
    return made;
  }
}
