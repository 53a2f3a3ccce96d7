package dev.pleat.csp.syntax;

import dev.pleat.csp.limit.Budget;
import dev.pleat.csp.syntax.CspmParser.ApplicationContext;
import dev.pleat.csp.syntax.CspmParser.DeclarationContext;
import dev.pleat.csp.syntax.CspmParser.ExprContext;
import dev.pleat.csp.syntax.CspmParser.InstanceContext;
import dev.pleat.csp.syntax.CspmParser.ModuleContext;
import dev.pleat.csp.syntax.CspmParser.NameContext;
import dev.pleat.csp.syntax.Namespace.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Flattens modules into declarations that each know their section. An instance is its module's text
 * read once more, so it has channels and datatypes of its own.
 */
final class Modules {
  private static final int VALUES_PER_TOKEN = 2;

  private record Placed(Section section, DeclarationContext declaration) {}

  /** The argument is null in the module's own text, where no instance has given one. */
  private record Parameter(
      Section section, ExprContext pattern, Section caller, @Nullable ExprContext argument) {}

  private final Scope scope;
  private final Budget budget;
  private final UnaryOperator<List<DeclarationContext>> withIncludes;
  private final List<Placed> placed = new ArrayList<>();
  private final List<Parameter> parameters = new ArrayList<>();
  private final Map<DeclarationContext, List<List<DeclarationContext>>> bodies = new HashMap<>();
  private final Map<Placed, Namespace> opened = new HashMap<>();
  private final Set<DeclarationContext> expanding = new HashSet<>();

  Modules(
      List<DeclarationContext> script,
      UnaryOperator<List<DeclarationContext>> withIncludes,
      Scope scope,
      Budget budget) {
    this.scope = scope;
    this.budget = budget;
    this.withIncludes = withIncludes;
    List<Placed> top = placeAll(scope.section(), withIncludes.apply(script));
    top.forEach(this::open);
    top.forEach(this::flatten);
  }

  /** Acts on each declaration in file order, with the scope set to its section. */
  void forEach(Consumer<DeclarationContext> action) {
    for (Placed each : placed) {
      scope.within(
          each.section(),
          () -> {
            action.accept(each.declaration());
            return each;
          });
    }
  }

  void declareParameters(Equations equations, Expressions expressions) {
    for (Parameter each : parameters) {
      ExprContext argument = each.argument();
      Expr missing = new Expr.Missing(Span.of(each.pattern()));
      scope.within(
          each.section(),
          () ->
              equations.declareVariablesOf(
                  each.pattern(),
                  () ->
                      argument == null
                          ? missing
                          : scope.within(each.caller(), () -> expressions.closure(argument))));
    }
  }

  private static List<Placed> placeAll(Section section, List<DeclarationContext> declarations) {
    return declarations.stream().map(each -> new Placed(section, each)).toList();
  }

  private List<Placed> body(Namespace namespace, ModuleContext module) {
    // A file is included once, so the text is kept for the instances.
    List<List<DeclarationContext>> halves =
        bodies.computeIfAbsent(
            module,
            key ->
                module.declarations().stream()
                    .map(half -> withIncludes.apply(half.declaration()))
                    .toList());
    List<Placed> body = new ArrayList<>();
    for (int i = 0; i < halves.size(); i++) {
      body.addAll(placeAll(new Section(namespace, i == 1), halves.get(i)));
    }
    return body;
  }

  /** Names a module and those in it, so that an instance may come before them. */
  private void open(Placed each) {
    if (each.declaration() instanceof ModuleContext module) {
      Namespace outer = each.section().namespace();
      Namespace inner =
          name(
              each.section(), module.NAME().getSymbol(), outer, module, module.arguments() != null);
      opened.put(each, inner);
      scope.deeper(module, () -> forAll(body(inner, module), this::open));
    }
  }

  private Namespace name(
      Section section,
      Token name,
      @Nullable Namespace outer,
      ModuleContext text,
      boolean isTemplate) {
    Namespace owner = section.namespace();
    String prefix = owner.qualified(name.getText()) + "::";
    budget.allocate(prefix.length());
    Namespace made = new Namespace(prefix, outer, text, isTemplate || owner.isTemplate);
    if (owner.modules.putIfAbsent(name.getText(), made) != null) {
      scope.error(Span.of(name), "'" + name.getText() + "' is declared twice", "");
    }
    if (section.isExported()) {
      owner.exports.add(name.getText());
    }
    return made;
  }

  private void flatten(Placed each) {
    DeclarationContext declaration = each.declaration();
    Namespace inner = opened.get(each);
    if (inner != null && declaration instanceof ModuleContext module) {
      scope.deeper(module, () -> expand(inner, module, each.section(), null));
    } else if (declaration instanceof InstanceContext instance) {
      scope.deeper(
          instance,
          () -> scope.within(each.section(), () -> instantiate(instance, each.section())));
    } else {
      placed.add(each);
    }
  }

  private List<Placed> instantiate(InstanceContext instance, Section caller) {
    ExprContext head = instance.expr();
    List<ExprContext> arguments = List.of();
    if (head instanceof ApplicationContext application) {
      arguments = application.arguments().expr();
      head = application.expr();
    }
    if (!(head instanceof NameContext name)) {
      throw Span.of(head).error("expected the name of a module", "");
    }
    Namespace original = scope.module(name.NAME());
    ModuleContext module = original == null ? null : original.text;
    if (original == null || module == null) {
      return List.of();
    }
    int arity = patterns(module).size();
    if (arity != arguments.size()) {
      String wanted = arity + (arity == 1 ? " argument" : " arguments");
      throw Span.of(instance.expr())
          .error("'" + name.getText() + "' takes " + wanted + ", not " + arguments.size(), "");
    }
    if (expanding.contains(module)) {
      throw Span.of(name).error("a module cannot hold an instance of itself", "");
    }
    // Instances within instances multiply, so each pays for its text.
    budget.allocate((long) module.getSourceInterval().length() * VALUES_PER_TOKEN);
    Namespace copy = name(caller, instance.NAME().getSymbol(), original.outer, module, false);
    body(copy, module).forEach(this::open);
    return expand(copy, module, caller, arguments);
  }

  private List<Placed> expand(
      Namespace inner, ModuleContext module, Section caller, @Nullable List<ExprContext> given) {
    List<ExprContext> patterns = patterns(module);
    for (int i = 0; i < patterns.size(); i++) {
      parameters.add(
          new Parameter(
              new Section(inner, false),
              patterns.get(i),
              caller,
              given == null ? null : given.get(i)));
    }
    expanding.add(module);
    List<Placed> body = forAll(body(inner, module), this::flatten);
    expanding.remove(module);
    return body;
  }

  private static List<ExprContext> patterns(ModuleContext module) {
    return module.arguments() == null ? List.of() : module.arguments().expr();
  }

  private static List<Placed> forAll(List<Placed> body, Consumer<Placed> action) {
    body.forEach(action);
    return body;
  }
}
