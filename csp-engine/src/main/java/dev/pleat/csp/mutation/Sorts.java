package dev.pleat.csp.mutation;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.syntax.Binder;
import dev.pleat.csp.syntax.Excerpts;
import dev.pleat.csp.syntax.Expr;
import dev.pleat.csp.syntax.Parts;
import dev.pleat.csp.syntax.Pattern;
import dev.pleat.csp.syntax.ProcessExpr;
import dev.pleat.csp.value.Value.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells integers and Booleans from other values, by uniting what must have one type. It is a guess:
 * a name that is used at two types has the first one found.
 */
final class Sorts {
  /** A parameter of a function, or a field of a channel. */
  private record Slot(Binder owner, int index) {}

  private final Budget budget;
  private final Excerpts excerpts;
  private final Map<Object, Object> parents = new HashMap<>();

  Sorts(List<Binder> definitions, Excerpts excerpts, Budget budget) {
    this.budget = budget;
    this.excerpts = excerpts;
    for (Binder definition : definitions) {
      define(definition);
      learn(Parts.body(definition));
    }
  }

  boolean is(Kind kind, Expr expr) {
    return root(sort(expr)).equals(kind);
  }

  private void define(Binder binder) {
    Expr body = Parts.body(binder);
    if (body instanceof Expr.Function function) {
      for (Expr.Clause clause : function.clauses()) {
        unite(binder, sort(clause.body()));
        for (int i = 0; i < clause.patterns().size(); i++) {
          unite(new Slot(binder, i), sort(clause.patterns().get(i)));
        }
      }
    } else if (body instanceof Expr.NewTag tag) {
      for (int i = 0; i < tag.fields().size(); i++) {
        unite(new Slot(binder, i), member(tag.fields().get(i)));
      }
    } else {
      unite(binder, sort(body));
    }
  }

  private void learn(Expr expr) {
    budget.enter();
    if (expr instanceof Expr.Binary binary) {
      operands(binary);
    } else if (expr instanceof Expr.Unary not && not.operator() == Expr.UnaryOperator.NOT) {
      unite(sort(not.operand()), Kind.BOOLEAN);
    } else if (expr instanceof Expr.If choice) {
      unite(sort(choice.condition()), Kind.BOOLEAN);
      unite(sort(choice.then()), sort(choice.otherwise()));
    } else if (expr instanceof ProcessExpr.Guard guard) {
      unite(sort(guard.condition()), Kind.BOOLEAN);
    } else if (expr instanceof Expr.Let let) {
      let.definitions().forEach(this::define);
    } else if (expr instanceof Expr.Apply apply && apply.function() instanceof Expr.Name name) {
      fill(name.binder(), apply.arguments().stream().map(this::sort).toList());
    } else if (expr instanceof ProcessExpr.Combine combine) {
      draw(combine.statements());
    } else if (expr instanceof Expr.Collect collect) {
      draw(collect.statements());
    } else if (expr instanceof ProcessExpr.Prefix prefix) {
      fields(prefix);
    }
    Parts.of(expr).forEach(this::learn);
    budget.leave();
  }

  private void operands(Expr.Binary binary) {
    Object sort = binary.operator().compares() ? sort(binary.left()) : sort(binary);
    if (sort instanceof Kind || binary.operator().compares()) {
      unite(sort(binary.left()), sort);
      unite(sort(binary.right()), sort);
    }
  }

  private void draw(List<Expr.Statement> statements) {
    for (Expr.Statement statement : statements) {
      Parts.variable(statement.pattern()).ifPresent(x -> unite(x, member(statement.expr())));
    }
  }

  private void fields(ProcessExpr.Prefix prefix) {
    List<Expr> head = Parts.dotted(prefix.head());
    List<Object> fields = new ArrayList<>(head.stream().skip(1).map(this::sort).toList());
    for (ProcessExpr.Field field : prefix.fields()) {
      if (field instanceof ProcessExpr.Output output) {
        Parts.dotted(output.value()).forEach(part -> fields.add(sort(part)));
      } else if (field instanceof ProcessExpr.Input input) {
        fields.add(sort(input.pattern()));
      }
    }
    // With more or fewer parts than fields, there is no telling which part is which field.
    if (head.get(0) instanceof Expr.Name name
        && Parts.body(name.binder()) instanceof Expr.NewTag tag
        && tag.fields().size() == fields.size()) {
      fill(name.binder(), fields);
    }
  }

  private void fill(Binder owner, List<Object> sorts) {
    for (int i = 0; i < sorts.size(); i++) {
      unite(new Slot(owner, i), sorts.get(i));
    }
  }

  private static Object sort(Pattern pattern) {
    if (pattern instanceof Pattern.Variable variable) {
      return variable.binder();
    }
    return pattern instanceof Pattern.Constant constant ? constant.value().kind() : new Object();
  }

  /** A kind, or what stands for a sort that is yet to be learnt. */
  private Object sort(Expr whole) {
    Expr expr = Parts.bare(whole);
    while (expr instanceof Expr.If || expr instanceof Expr.Let) {
      budget.spend(1);
      expr = Parts.bare(expr instanceof Expr.If choice ? choice.then() : ((Expr.Let) expr).body());
    }
    if (expr instanceof Expr.Literal literal) {
      return literal.value().kind();
    } else if (expr instanceof Expr.Name name) {
      return name.binder();
    } else if (expr instanceof Expr.Apply apply && apply.function() instanceof Expr.Name name) {
      return name.binder();
    } else if (expr instanceof Expr.Unary unary && unary.operator() != Expr.UnaryOperator.TYPE) {
      return unary.operator() == Expr.UnaryOperator.NOT ? Kind.BOOLEAN : Kind.INTEGER;
    } else if (expr instanceof Expr.Binary binary) {
      return switch (binary.operator()) {
        case CONCATENATE, DOT -> new Object();
        case TIMES, DIVIDE, MODULO, PLUS, MINUS -> Kind.INTEGER;
        default -> Kind.BOOLEAN;
      };
    }
    return new Object();
  }

  /** The sort of a set's members. */
  private Object member(Expr whole) {
    Set<Binder> seen = new HashSet<>();
    Expr set = whole;
    while (set instanceof Expr.Unary || (set instanceof Expr.Name n && seen.add(n.binder()))) {
      set = set instanceof Expr.Name name ? Parts.body(name.binder()) : Parts.of(set).get(0);
    }
    if (set instanceof Expr.Range) {
      return Kind.INTEGER;
    } else if (set instanceof Expr.Collect listed && listed.shape() == Expr.Shape.SET) {
      return listed.items().isEmpty() ? new Object() : sort(listed.items().get(0));
    }
    return switch (set instanceof Expr.Literal ? excerpts.of(set.span()) : "") {
      case "Int" -> Kind.INTEGER;
      case "Bool" -> Kind.BOOLEAN;
      default -> new Object();
    };
  }

  private void unite(Object one, Object other) {
    Object a = root(one);
    Object b = root(other);
    if (a instanceof Kind && !(b instanceof Kind)) {
      parents.put(b, a);
    } else if (!(a instanceof Kind) && !a.equals(b)) {
      parents.put(a, b);
    }
  }

  private Object root(Object sort) {
    Object root = sort;
    for (Object up = parents.get(root); up != null; up = parents.get(root)) {
      Object skipped = parents.getOrDefault(up, up);
      parents.put(root, skipped);
      root = skipped;
    }
    return root;
  }
}
