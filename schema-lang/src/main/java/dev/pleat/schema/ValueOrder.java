package dev.pleat.schema;

import dev.pleat.model.Model;
import dev.pleat.model.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The natural order of values, consistent with equals. Names come in order of declaration. */
final class ValueOrder implements Comparator<Value> {
  private static final List<Class<? extends Value>> KINDS =
      List.of(
          Value.Null.class,
          Value.Bool.class,
          Value.Int.class,
          Value.Decimal.class,
          Value.Text.class,
          Value.Symbol.class,
          Value.Ref.class,
          Value.Sequence.class);

  private final Ranking<String> symbols;

  ValueOrder(Model model) {
    List<String> names = new ArrayList<>();
    model.enumerations().forEach(each -> names.addAll(each.literals()));
    model.instances().forEach(each -> names.add(each.name()));
    symbols = new Ranking<>(names, Comparator.<String>naturalOrder());
  }

  @Override
  public int compare(Value a, Value b) {
    if (a instanceof Value.Bool x && b instanceof Value.Bool y) {
      return Boolean.compare(x.value(), y.value());
    }
    if (a instanceof Value.Int x && b instanceof Value.Int y) {
      return x.value().compareTo(y.value());
    }
    if (a instanceof Value.Decimal x && b instanceof Value.Decimal y) {
      int order = x.value().compareTo(y.value());
      return order != 0 ? order : Integer.compare(x.value().scale(), y.value().scale());
    }
    if (a instanceof Value.Text x && b instanceof Value.Text y) {
      return x.value().compareTo(y.value());
    }
    if (a instanceof Value.Symbol x && b instanceof Value.Symbol y) {
      return symbols.compare(x.name(), y.name());
    }
    if (a instanceof Value.Ref x && b instanceof Value.Ref y) {
      return x.name().compareTo(y.name());
    }
    if (a instanceof Value.Sequence x && b instanceof Value.Sequence y) {
      for (int i = 0; i < Math.min(x.items().size(), y.items().size()); i++) {
        int order = compare(x.items().get(i), y.items().get(i));
        if (order != 0) {
          return order;
        }
      }
      return Integer.compare(x.items().size(), y.items().size());
    }
    return Integer.compare(KINDS.indexOf(a.getClass()), KINDS.indexOf(b.getClass()));
  }
}
