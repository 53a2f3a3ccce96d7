package dev.pleat.csp.value;

import dev.pleat.csp.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One clause of a subtype, {@code C.A.B}: the values of a constructor with fields from sets. */
public final class Subtype extends SetValue {
  private final Tagged start;
  private final SetValue[] fields;
  private final Budget budget;

  private Subtype(Tagged start, SetValue[] fields, Budget budget) {
    super(fields);
    this.start = start;
    this.fields = fields;
    this.budget = budget;
  }

  public static SetValue of(Tagged start, List<SetValue> types, Budget budget) {
    SetValue[] fields =
        types.stream()
            .flatMap(t -> (t instanceof ProductSet ? ProductSet.fields(t) : List.of(t)).stream())
            .toArray(SetValue[]::new);
    return new Subtype(start, fields, budget);
  }

  @Override
  public boolean contains(Value value) {
    if (isListable()) {
      return Arrays.binarySearch(members(), value, Values::compare) >= 0;
    }
    if (!(value instanceof Tagged whole && whole.isWhole() && whole.startsWith(start))
        || start.isWhole()) {
      return false;
    }
    Value[] rest = Values.undot(start.restOf(whole));
    boolean fits = rest.length == fields.length;
    for (int i = 0; fits && i < rest.length; i++) {
      fits = fields[i].contains(rest[i]);
    }
    return fits;
  }

  @Override
  public boolean mayHoldEvents() {
    return start.tag().isChannel();
  }

  @Override
  public String formula() {
    StringBuilder text = new StringBuilder(start.toString());
    Arrays.stream(fields).forEach(field -> text.append('.').append(field.formula()));
    return text.toString();
  }

  @Override
  long bound() {
    return ProductSet.boundOf(fields);
  }

  @Override
  Value[] list() {
    List<Value> prefixes = bound() == 0 ? List.of() : List.of(start);
    for (int i = 0; i < fields.length && !prefixes.isEmpty(); i++) {
      budget.allocate(prefixes.size() * fields[i].bound());
      List<Value> longer = new ArrayList<>();
      for (Value prefix : prefixes) {
        for (Value next : fields[i].members()) {
          longer.add(Values.dot(prefix, next));
        }
      }
      prefixes = longer;
    }
    return prefixes.toArray(new Value[0]);
  }
}
