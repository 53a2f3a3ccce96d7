package dev.pleat.uml;

import dev.pleat.model.Type;
import dev.pleat.model.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.uml2.uml.Expression;
import org.eclipse.uml2.uml.LiteralNull;
import org.eclipse.uml2.uml.LiteralSpecification;
import org.eclipse.uml2.uml.LiteralString;
import org.eclipse.uml2.uml.MultiplicityElement;
import org.eclipse.uml2.uml.OpaqueExpression;
import org.eclipse.uml2.uml.TimeExpression;
import org.eclipse.uml2.uml.ValueSpecification;
import org.jspecify.annotations.Nullable;

/** Reads constants by their text, since tools save a typed 0 as an integer, a string or a body. */
public final class Literals {
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d{1,1000}");
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?\\d{1,1000}(\\.\\d{1,1000})?([eE][-+]?\\d{1,3})?");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"\\\\]*\"|'[^'\\\\]*'");

  private Literals() {}

  /** Whether the upper bound is anything but 0 or 1, such as 3, {@code *} or {@code n}. */
  static boolean isMany(MultiplicityElement element) {
    return element.getUpperValue() != null
        && !List.of("", "0", "1").contains(text(element.getUpperValue()).strip());
  }

  /** Empty for an expression, or a constant of another type. */
  static Optional<Value> value(ValueSpecification written, Type type, List<String> literals) {
    if (written instanceof LiteralNull) {
      return Optional.of(new Value.Null());
    }
    String text = text(written).strip();
    if (written instanceof LiteralString && admitsText(type) && !QUOTED.matcher(text).matches()) {
      return Optional.of(new Value.Text(text(written)));
    }
    return value(text, type, literals);
  }

  /**
   * The constant that a text spells; empty for an expression, or a constant of another type.
   *
   * @param literals those of the type, if it is an enumeration
   */
  public static Optional<Value> value(String text, Type type, List<String> literals) {
    boolean any = type == Type.Primitive.ANY;
    if (admitsText(type) && QUOTED.matcher(text).matches()) {
      return Optional.of(new Value.Text(text.substring(1, text.length() - 1)));
    }
    if ((type == Type.Primitive.INTEGER || any) && INTEGER.matcher(text).matches()) {
      return Optional.of(new Value.Int(new BigInteger(text)));
    }
    if ((type == Type.Primitive.DECIMAL || any) && DECIMAL.matcher(text).matches()) {
      return Optional.of(new Value.Decimal(new BigDecimal(text)));
    }
    if ((type == Type.Primitive.BOOLEAN || any) && text.matches("(?i)true|false")) {
      return Optional.of(new Value.Bool(Boolean.parseBoolean(text)));
    }
    String literal = text.substring(Math.max(text.lastIndexOf(':'), text.lastIndexOf('.')) + 1);
    return Stream.of(text, literal).filter(literals::contains).findFirst().map(Value.Symbol::new);
  }

  private static boolean admitsText(Type type) {
    return type == Type.Primitive.STRING || type == Type.Primitive.ANY;
  }

  /** A guard, a time or a condition as it was typed, or else its name. May be empty. */
  static String wording(@Nullable ValueSpecification written) {
    if (written == null || written.eIsProxy()) {
      return "";
    }
    String text = written instanceof TimeExpression time ? wording(time.getExpr()) : text(written);
    return text.isBlank() ? Naming.nameOf(written) : text.strip();
  }

  /** The first that says anything, of the bodies in several languages. */
  static String body(List<String> bodies) {
    return bodies.stream().filter(each -> each != null && !each.isBlank()).findFirst().orElse("");
  }

  private static String text(ValueSpecification written) {
    if (written instanceof OpaqueExpression expression) {
      return body(expression.getBodies());
    }
    if (written instanceof Expression expression && expression.getOperands().isEmpty()) {
      return Objects.toString(expression.getSymbol(), "");
    }
    if (written instanceof LiteralSpecification) {
      return UmlFiles.fileOf(written)
          .digitsOf(written)
          .orElseGet(() -> Objects.toString(written.stringValue(), ""));
    }
    return "";
  }
}
