package dev.pleat.uml.action;

import static java.util.stream.Collectors.joining;

import dev.pleat.diagnostic.LimitException;
import dev.pleat.model.Value;
import dev.pleat.uml.action.BehaviourParser.ActionContext;
import dev.pleat.uml.action.BehaviourParser.ExprContext;
import dev.pleat.uml.action.BehaviourParser.PathContext;
import dev.pleat.uml.action.Expr.Operator;
import dev.pleat.uml.diagram.StateMachine.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.antlr.v4.runtime.tree.ParseTree;

/** Reads guards and effects. People write all sorts there, so what cannot be read is no error. */
public final class Actions {
  private static final int MAX_TOKENS = 400;
  private static final Pattern STATEMENT =
      Pattern.compile("(?:\"[^\"\\n]*+\"|'[^'\\n]*+'|[^;\\n])++");

  private Actions() {}

  /** Empty if it is no condition that we can read. */
  public static Optional<Expr> guard(Text guard) {
    String text =
        guard
            .text()
            .strip()
            .replaceFirst("(?s)^\\[(.*)]$", "$1")
            .replaceFirst("^\\s*return\\b", "")
            .replaceFirst(";\\s*$", "")
            .strip();
    return text.equalsIgnoreCase("else") || text.equalsIgnoreCase("otherwise")
        ? Optional.of(new Expr.Else())
        : parse(text, guard, parser -> expr(parser.guard().expr()));
  }

  /** The statements, which semicolons, commas or line ends keep apart. */
  public static List<Action> effect(Text effect) {
    return STATEMENT
        .matcher(effect.text())
        .results()
        .map(found -> found.group().strip())
        .filter(statement -> !statement.isEmpty() && !statement.startsWith("//"))
        .flatMap(
            statement ->
                parse(
                        statement,
                        effect,
                        parser ->
                            parser.statement().action().stream().map(Actions::action).toList())
                    .map(List::stream)
                    .orElseGet(() -> Stream.of(new Action.Unreadable(statement))))
        .toList();
  }

  private static <T> Optional<T> parse(String text, Text whole, Function<BehaviourParser, T> rule) {
    CommonTokenStream tokens =
        new CommonTokenStream(new BehaviourLexer(CharStreams.fromString(text)));
    tokens.fill();
    if (tokens.size() > MAX_TOKENS) {
      throw new LimitException(
          whole.place(),
          "this guard or statement is past the limit of " + MAX_TOKENS + " words and signs",
          "");
    }
    BehaviourParser parser = new BehaviourParser(tokens);
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    try {
      return Optional.of(rule.apply(parser));
    } catch (ParseCancellationException unreadable) {
      return Optional.empty();
    }
  }

  private static Action action(ActionContext tree) {
    if (tree instanceof BehaviourParser.ReturningContext returning) {
      return new Action.Return(Optional.ofNullable(returning.expr()).map(Actions::expr));
    }
    if (tree instanceof BehaviourParser.ThrowingContext throwing) {
      return new Action.Throw(throwing.exception.getText());
    }
    if (tree instanceof BehaviourParser.AssigningContext assigning) {
      return assignment(assigning.path(), assigning.op.getText(), expr(assigning.expr()));
    }
    if (tree instanceof BehaviourParser.CountingContext counting) {
      return assignment(counting.path(), counting.op.getText(), new Expr.Literal(Value.Int.of(1)));
    }
    if (tree instanceof BehaviourParser.NamingContext naming) {
      return new Action.Emit(String.join(" ", withoutThis(naming.path())));
    }
    return new Action.Emit(tree.children.stream().map(ParseTree::getText).collect(joining(" ")));
  }

  private static Action assignment(PathContext target, String sign, Expr value) {
    List<String> names = withoutThis(target);
    if (names.size() > 1) {
      throw new ParseCancellationException();
    }
    boolean plain = sign.equals("=") || sign.equals(":=");
    return new Action.Assign(
        names.get(0),
        plain
            ? value
            : new Expr.Binary(
                operator(sign.substring(0, 1)), new Expr.Qualified("this", names.get(0)), value));
  }

  private static List<String> withoutThis(PathContext path) {
    List<String> names = new ArrayList<>(path.NAME().stream().map(ParseTree::getText).toList());
    if (names.size() > 1 && List.of("this", "self").contains(names.get(0))) {
      names.remove(0);
    }
    return names;
  }

  private static Expr expr(ExprContext tree) {
    if (tree instanceof BehaviourParser.NestedContext nested) {
      return expr(nested.expr());
    }
    if (tree instanceof BehaviourParser.LiteralContext literal) {
      String text = literal.getText();
      return new Expr.Literal(
          switch (literal.value.getType()) {
            case BehaviourLexer.INTEGER -> new Value.Int(new BigInteger(text));
            case BehaviourLexer.STRING -> new Value.Text(text.substring(1, text.length() - 1));
            case BehaviourLexer.NULL -> new Value.Null();
            default -> new Value.Bool(literal.TRUE() != null);
          });
    }
    if (tree instanceof BehaviourParser.NamedContext named) {
      List<String> names = withoutThis(named.path());
      String last = names.get(names.size() - 1);
      return named.path().NAME().size() == 1
          ? new Expr.Name(last)
          : new Expr.Qualified(names.size() == 1 ? "this" : names.get(names.size() - 2), last);
    }
    if (tree instanceof BehaviourParser.UnaryContext unary) {
      return unary.op.getText().equals("-")
          ? negative(expr(unary.expr()))
          : new Expr.Not(expr(unary.expr()));
    }
    BehaviourParser.BinaryContext binary = (BehaviourParser.BinaryContext) tree;
    Expr left = expr(binary.expr(0));
    return new Expr.Binary(
        operator(binary.op.getText()),
        binary.IMPLIES() == null ? left : new Expr.Not(left),
        expr(binary.expr(1)));
  }

  private static Expr negative(Expr operand) {
    return operand instanceof Expr.Literal literal && literal.value() instanceof Value.Int number
        ? new Expr.Literal(new Value.Int(number.value().negate()))
        : new Expr.Binary(Operator.MINUS, new Expr.Literal(Value.Int.of(0)), operand);
  }

  private static Operator operator(String sign) {
    return switch (sign.toLowerCase(Locale.ROOT)) {
      case "+" -> Operator.PLUS;
      case "-" -> Operator.MINUS;
      case "*" -> Operator.TIMES;
      case "/", "div" -> Operator.DIVIDED_BY;
      case "%", "mod" -> Operator.MODULO;
      case "==", "=" -> Operator.EQUAL;
      case "!=", "<>", "≠" -> Operator.UNEQUAL;
      case "<" -> Operator.LESS;
      case "<=", "≤" -> Operator.AT_MOST;
      case ">" -> Operator.GREATER;
      case ">=", "≥" -> Operator.AT_LEAST;
      case "&&", "&", "and" -> Operator.AND;
      default -> Operator.OR;
    };
  }
}
