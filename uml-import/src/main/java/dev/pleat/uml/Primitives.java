package dev.pleat.uml;

import dev.pleat.model.Type.Primitive;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.uml2.uml.DataType;
import org.eclipse.uml2.uml.Enumeration;
import org.eclipse.uml2.uml.Type;

/** Knows the types of the UML, Java, Ecore and XML libraries by name, so none need be loaded. */
public final class Primitives {
  private Primitives() {}

  static Optional<Primitive> of(Type type) {
    if (!(type instanceof DataType) || type instanceof Enumeration) {
      return Optional.empty();
    }
    // Ecore spells int as EInt, and Integer as EIntegerObject.
    String plain = nameOf(type).replaceFirst("^(?://)?(?:E(?=[A-Z]))?(.+?)(?:Object)?$", "$1");
    return named(plain);
  }

  /** The primitive that a name such as {@code int} stands for, in either case. */
  public static Optional<Primitive> named(String name) {
    return Optional.ofNullable(
        switch (name.toLowerCase(Locale.ROOT)) {
          case "integer", "int", "long", "short", "byte", "biginteger", "unlimitednatural" ->
              Primitive.INTEGER;
          case "real", "double", "float", "decimal", "bigdecimal" -> Primitive.DECIMAL;
          case "boolean", "bool" -> Primitive.BOOLEAN;
          case "string", "char", "character" -> Primitive.STRING;
          default -> null;
        });
  }

  /** Models drawn from code give an operation with no result the result type void. */
  static boolean isVoid(Type type) {
    return type instanceof DataType && nameOf(type).equals("void");
  }

  private static String nameOf(Type type) {
    return type.eIsProxy() ? UmlFiles.id(UmlFiles.href(type)) : Naming.nameOf(type);
  }
}
