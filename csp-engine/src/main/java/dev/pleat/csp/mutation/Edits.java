package dev.pleat.csp.mutation;

import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.syntax.Excerpts;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.Parts;
import dev.pleat.csp.syntax.Span;
import dev.pleat.csp.value.Scalar;
import dev.pleat.csp.value.Value.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The changes to single expressions, gathered in order and without repeats. */
final class Edits {
  /** A longer expression is a table rather than a rule, and is changed only in its parts. */
  private static final int MAX_LENGTH = 1000;

  private static final int MAX_SHOWN = 70;
  private static final Pattern OPERATOR = Pattern.compile("--.*|(?s:\\{-.*?-\\})|([<>=!]=|[-+<>])");

  /** CSPm's own function, and those of a diagram's script, whose copies are numbered. */
  private static final Pattern PICKS = Pattern.compile("head|(itemAt|itemOrNull)(_\\d+)?");

  private static final Pattern CUTS = Pattern.compile("tail|spliced(_\\d+)?");

  /** What a diagram's {@code min} and {@code max} become. */
  private static final Pattern BOUNDS = Pattern.compile("(least|greatest)(_\\d+)?");

  /** Its names have primes to keep clear of the script's own. */
  private static final String REVERSED =
      "let back''(s'') = if null(s'') then <> else back''(tail(s'')) ^ <head(s'')> within back''(%s)";

  private record Key(Span span, String replacement) {}

  private final Excerpts excerpts;
  private final Sorts sorts;
  private final Map<Key, Change> changes = new LinkedHashMap<>();

  Edits(Excerpts excerpts, Sorts sorts) {
    this.excerpts = excerpts;
    this.sorts = sorts;
  }

  List<Change> all() {
    return new ArrayList<>(changes.values());
  }

  void condition(Expr condition) {
    if (isShort(condition.span())) {
      replace(condition, "true", "the condition always holds");
      replace(condition, "false", "the condition never holds");
      replace(condition, negated(condition), "the condition is negated");
    }
  }

  void operator(Expr.Binary binary) {
    if (!isShort(binary.span())) {
      return;
    }
    switch (binary.operator()) {
      case AND, OR -> {
        String word = binary.operator() == Expr.Operator.AND ? "'and'" : "'or'";
        replace(binary, text(binary.left()), "the part after " + word + " is left out");
        replace(binary, text(binary.right()), "the part before " + word + " is left out");
      }
      case PLUS -> {
        swap(binary, "-");
        if (!(binary.right() instanceof Expr.Literal)) {
          replace(binary, text(binary.right()), "what stands before + is left out");
        }
      }
      case MINUS -> swap(binary, "+");
      case CONCATENATE -> {
        if (Parts.bare(binary.left()) instanceof Expr.Collect
            != Parts.bare(binary.right()) instanceof Expr.Collect) {
          replace(
              binary,
              operand(binary.right()) + " ^ " + operand(binary.left()),
              "an item is put at the other end of the list");
        }
      }
      case LESS -> swap(binary, "<=");
      case AT_MOST -> swap(binary, "<");
      case GREATER -> swap(binary, ">=");
      case AT_LEAST -> swap(binary, ">");
      case EQUAL, UNEQUAL -> equality(binary);
      default -> {}
    }
    if (binary.operator().compares()) {
      shift(binary, binary.left());
      shift(binary, binary.right());
    }
  }

  /**
   * The lesser or the greater of two numbers is always the same one, or its bound is off by one.
   */
  void bound(Expr.Apply call) {
    if (isShort(call.span())
        && call.arguments().size() == 2
        && BOUNDS.matcher(text(call.function())).matches()) {
      replace(call, text(call.arguments().get(0)), "min or max always gives its first number");
      replace(call, text(call.arguments().get(1)), "min or max always gives its second number");
      call.arguments().forEach(argument -> shift(call, argument));
    }
  }

  /** A call that picks an item of a list, or cuts one out, counts from the other end. */
  void pick(Expr.Apply call) {
    if (!isShort(call.span())) {
      return;
    }
    Span list = call.arguments().get(0).span();
    String reversed = REVERSED.formatted(excerpts.of(list));
    if (PICKS.matcher(text(call.function())).matches()) {
      fromTheOtherEnd(call, list, reversed, " reads", "the list is read");
    } else if (CUTS.matcher(text(call.function())).matches()) {
      String whole = REVERSED.formatted(excerpts.replacing(call.span(), list, reversed));
      fromTheOtherEnd(call, call.span(), "(" + whole + ")", " changes", "the list is changed");
    }
  }

  private void fromTheOtherEnd(
      Expr.Apply call, Span span, String replacement, String does, String gist) {
    changes.putIfAbsent(
        new Key(span, replacement),
        new Change(
            span,
            replacement,
            Excerpts.oneLine(text(call)) + does + " the list from its other end",
            gist + " from its other end"));
  }

  /** A value that is kept for later: forgotten in favour of the old one, cleared or flipped. */
  void update(Span shown, Expr update, Optional<String> unchanged) {
    Expr value = Parts.bare(update);
    if (!isShort(value.span())) {
      return;
    }
    String name = unchanged.orElse("a variable");
    unchanged.ifPresent(old -> replace(shown, value, old, name + " keeps its value"));
    if (sorts.is(Kind.INTEGER, value)) {
      String other = text(value).equals("0") ? "1" : "0";
      replace(shown, value, other, name + " is set to " + other);
    } else if (sorts.is(Kind.BOOLEAN, value)) {
      replace(shown, value, negated(value), name + " gets the opposite value");
    }
  }

  void answer(Span event, Expr value) {
    if (sorts.is(Kind.INTEGER, value)) {
      replace(event, value, plus(value, 1), "a value that is given out is 1 too high");
    } else if (sorts.is(Kind.BOOLEAN, value)) {
      replace(event, value, negated(value), "a value that is given out is the opposite");
    }
  }

  void replace(Expr expr, String replacement, String gist) {
    replace(expr.span(), expr, replacement, gist);
  }

  String text(Expr expr) {
    return excerpts.of(expr.span());
  }

  private void equality(Expr.Binary binary) {
    boolean isEqual = binary.operator() == Expr.Operator.EQUAL;
    if (sorts.is(Kind.INTEGER, binary.left())) {
      swap(binary, isEqual ? ">=" : "<");
      swap(binary, isEqual ? "<=" : ">");
    }
    swap(binary, isEqual ? "!=" : "==");
  }

  private void shift(Expr comparison, Expr side) {
    boolean isConstant =
        side instanceof Expr.Literal
            || (side instanceof Expr.Name
                && Parts.callee(side).filter(Binder::isGlobal).isPresent());
    if (isConstant && sorts.is(Kind.INTEGER, side)) {
      for (String near : List.of(plus(side, 1), plus(side, -1))) {
        replace(comparison.span(), side, near, text(side) + " becomes " + near);
      }
    }
  }

  private void swap(Expr.Binary binary, String operator) {
    String old =
        switch (binary.operator()) {
          case PLUS -> "+";
          case MINUS -> "-";
          case LESS -> "<";
          case AT_MOST -> "<=";
          case GREATER -> ">";
          case AT_LEAST -> ">=";
          case EQUAL -> "==";
          default -> "!=";
        };
    replace(binary, withOperator(binary, operator), old + " becomes " + operator);
  }

  /** Between two operands stand only their parentheses, comments and the operator. */
  private String withOperator(Expr.Binary binary, String operator) {
    int start = binary.left().span().end();
    int end = binary.right().span().start();
    Span gap = new Span(binary.span().source(), start, end);
    Matcher matcher = OPERATOR.matcher(excerpts.of(gap));
    // The spaces keep a new minus from starting a comment with that of a negative number.
    String swapped =
        matcher.replaceAll(found -> found.group(1) == null ? "" : " " + operator + " ");
    return excerpts.replacing(binary.span(), gap, swapped.replaceAll(" +", " "));
  }

  private String negated(Expr value) {
    if (value instanceof Expr.Literal literal) {
      return Boolean.toString(literal.value().equals(Scalar.FALSE));
    } else if (value instanceof Expr.Unary not && not.operator() == Expr.UnaryOperator.NOT) {
      return text(not.operand());
    } else if (value instanceof Expr.Binary binary && binary.operator() == Expr.Operator.EQUAL) {
      return withOperator(binary, "!=");
    } else if (value instanceof Expr.Binary binary && binary.operator() == Expr.Operator.UNEQUAL) {
      return withOperator(binary, "==");
    }
    return "not " + operand(value);
  }

  private String plus(Expr value, int step) {
    return value instanceof Expr.Literal literal && literal.value() instanceof Scalar scalar
        ? Long.toString(scalar.number() + step)
        : operand(value) + (step > 0 ? " + 1" : " - 1");
  }

  private String operand(Expr value) {
    boolean isTight =
        value instanceof Expr.Name || value instanceof Expr.Apply || value instanceof Expr.Collect;
    return isTight ? text(value) : "(" + text(value) + ")";
  }

  /** The description shows the expression within {@code context}, if that is short. */
  private void replace(Span context, Expr expr, String replacement, String gist) {
    Span span = expr.span();
    if (isShort(span) && !replacement.equals(text(expr))) {
      Span shown = context.end() - context.start() <= MAX_SHOWN ? context : span;
      String description =
          Excerpts.oneLine(excerpts.of(shown))
              + " becomes "
              + Excerpts.oneLine(excerpts.replacing(shown, span, replacement));
      changes.putIfAbsent(
          new Key(span, replacement), new Change(span, replacement, description, gist));
    }
  }

  private static boolean isShort(Span span) {
    return span.end() - span.start() <= MAX_LENGTH;
  }
}
