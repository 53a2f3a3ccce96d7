package dev.pleat.suite.export;

import static java.util.stream.Collectors.joining;

import dev.pleat.model.Instance;
import dev.pleat.model.Model;
import dev.pleat.model.Operation;
import dev.pleat.model.Type;
import dev.pleat.model.Value;
import dev.pleat.suite.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentSkipListSet;

/** Spells calls and values as Java, and notes which instances they use. Threads share one. */
final class JavaCalls {
  private final Model model;
  private final Map<String, String> classOfInstance = new HashMap<>();
  private final SortedSet<String> used = new ConcurrentSkipListSet<>();

  JavaCalls(Model model) {
    this.model = model;
    for (Instance instance : model.instances()) {
      classOfInstance.put(instance.name(), instance.className());
    }
  }

  SortedSet<String> usedInstances() {
    return used;
  }

  /** The instance's class, if the model knows it and Java can name it. */
  Optional<String> typeOf(String instance) {
    return Optional.ofNullable(classOfInstance.get(instance)).filter(JavaText::isFree);
  }

  /** A plain method call where the model fixes the Java types, and else one by reflection. */
  String call(Step.Call call) {
    String target = field(call.instance());
    List<String> typed = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      typed(call, i).ifPresent(typed::add);
    }
    if (typeOf(call.instance()).isPresent()
        && JavaText.isName(call.operation())
        && call.types().isEmpty()
        && typed.size() == call.arguments().size()) {
      return target + "." + call.operation() + "(" + String.join(", ", typed) + ")";
    }
    String types = call.types().isEmpty() ? "" : ", " + JavaText.string(call.types().toString());
    return "invoke(%s, %s, %s%s)"
        .formatted(
            target,
            JavaText.string(call.operation()),
            value(new Value.Sequence(call.arguments()), "result"),
            types);
  }

  private Optional<String> typed(Step.Call call, int index) {
    Value argument = call.arguments().get(index);
    if (argument instanceof Value.Symbol symbol) {
      return enumerationOf(call, index)
          .filter(name -> JavaText.isFree(name) && !classOfInstance.containsKey(name))
          .filter(name -> JavaText.isName(symbol.name()))
          .map(name -> name + "." + symbol.name())
          .or(() -> typeOf(symbol.name()).map(type -> field(symbol.name())));
    }
    return argument instanceof Value.Bool || argument instanceof Value.Text || isInt(argument)
        ? Optional.of(value(argument, "result"))
        : Optional.empty();
  }

  private Optional<String> enumerationOf(Step.Call call, int index) {
    List<Operation> candidates =
        model.operationsOf(classOfInstance.getOrDefault(call.instance(), "")).stream()
            .filter(each -> each.name().equals(call.operation()))
            .filter(each -> each.parameters().size() == call.arguments().size())
            .toList();
    return candidates.size() == 1
            && candidates.get(0).parameters().get(index).type() instanceof Type.Named named
        ? model.findEnumeration(named.name()).map(found -> named.name())
        : Optional.empty();
  }

  /**
   * A value as an {@code Object}.
   *
   * @param resolver the method that a reference to a result is passed to
   */
  String value(Value value, String resolver) {
    if (value instanceof Value.Text text) {
      return JavaText.string(text.value());
    }
    if (value instanceof Value.Symbol symbol) {
      return classOfInstance.containsKey(symbol.name())
          ? field(symbol.name())
          : JavaText.string(symbol.name());
    }
    if (value instanceof Value.Ref ref) {
      return resolver + "(" + JavaText.string(ref.name()) + ")";
    }
    if (value instanceof Value.Sequence list) {
      return list.items().equals(List.of(new Value.Null()))
          ? "list((Object) null)"
          : list.items().stream()
              .map(item -> value(item, resolver))
              .collect(joining(", ", "list(", ")"));
    }
    return value instanceof Value.Bool || value instanceof Value.Null || isInt(value)
        ? value.toString()
        : "new BigDecimal(" + JavaText.string(value.toString()) + ")";
  }

  private static boolean isInt(Value value) {
    return value instanceof Value.Int number && number.value().bitLength() < Integer.SIZE;
  }

  private String field(String instance) {
    used.add(instance);
    return JavaText.identifier(instance);
  }
}
