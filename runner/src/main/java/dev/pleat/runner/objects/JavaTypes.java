package dev.pleat.runner.objects;

import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Java's generic types as one class sees them: in a {@code Stack<Long>}, T is Long. */
final class JavaTypes {
  private static final Set<Class<?>> INTEGERS =
      Set.of(Integer.class, Long.class, Short.class, Byte.class, BigInteger.class);
  private static final Set<Class<?>> DECIMALS = Set.of(Double.class, Float.class, BigDecimal.class);

  private final Set<Class<?>> supertypes = new LinkedHashSet<>();
  private final Map<Type, Type> arguments = new HashMap<>();

  JavaTypes(Class<?> owner) {
    visit(owner);
  }

  private void visit(Type type) {
    Class<?> raw = raw(type);
    if (!supertypes.add(raw)) {
      return;
    }
    if (type instanceof ParameterizedType generic) {
      for (int i = 0; i < raw.getTypeParameters().length; i++) {
        arguments.put(raw.getTypeParameters()[i], generic.getActualTypeArguments()[i]);
      }
    }
    Stream.concat(
            Stream.ofNullable(raw.getGenericSuperclass()), Stream.of(raw.getGenericInterfaces()))
        .forEach(this::visit);
  }

  /** The class itself, and then all that it extends and implements. */
  Set<Class<?>> supertypes() {
    return supertypes;
  }

  private Type resolve(Type type) {
    if (type instanceof TypeVariable<?> variable) {
      Type argument = arguments.getOrDefault(variable, variable);
      return resolve(argument.equals(variable) ? variable.getBounds()[0] : argument);
    }
    if (type instanceof WildcardType wildcard) {
      Type[] lower = wildcard.getLowerBounds();
      return resolve(lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0]);
    }
    return type;
  }

  Class<?> raw(Type type) {
    Type known = resolve(type);
    if (known instanceof GenericArrayType array) {
      return raw(array.getGenericComponentType()).arrayType();
    }
    return (Class<?>) (known instanceof ParameterizedType generic ? generic.getRawType() : known);
  }

  static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }

  /** The type of an array's or a collection's items; Object if it names none. */
  Type item(Type type) {
    Type known = resolve(type);
    if (known instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    }
    if (known instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[0];
    }
    return raw(known).isArray() ? raw(known).componentType() : Object.class;
  }

  /** Whether a campaign would give the parameter this type, such as {@code [String]}. */
  boolean isSpelled(Type type, String spelling) {
    Class<?> raw = boxed(raw(type));
    if (spelling.startsWith("[")) {
      return (raw.isArray() || Iterable.class.isAssignableFrom(raw))
          && isSpelled(item(type), spelling.substring(1, spelling.length() - 1));
    }
    return switch (spelling) {
      case "Integer" -> INTEGERS.contains(raw);
      case "Decimal" -> DECIMALS.contains(raw);
      case "String" -> raw == String.class || raw == CharSequence.class || raw == Character.class;
      case "Any" -> raw == Object.class || type instanceof TypeVariable<?>;
      default -> raw.getSimpleName().equals(spelling);
    };
  }
}
