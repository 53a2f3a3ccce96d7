package dev.pleat.csp.eval;

import dev.pleat.csp.eval.Primitive.Name;
import dev.pleat.csp.value.Compound;
import dev.pleat.csp.value.Value;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;

/** A built-in function that makes a process, with the clock's event once it has been given that. */
final class ProcessFunction extends Compound {
  private final Name name;

  private ProcessFunction(Name name, Value... given) {
    super(given);
    this.name = name;
  }

  static void addAll(Map<String, Value> builtIn) {
    for (Name name : EnumSet.range(Name.WAIT, Name.LAZYENUMERATE)) {
      builtIn.put(name.spelling(), new ProcessFunction(name));
    }
  }

  /** Whether this must be applied to the event that marks time before a script can use it. */
  private boolean needsTock() {
    return items().length == 0 && (name == Name.WAIT || name == Name.TIMED_PRIORITY);
  }

  Value apply(Value[] arguments) {
    if (needsTock()) {
      return new ProcessFunction(name, arguments);
    }
    Calls.checkArity("'" + name.spelling() + "'", name.arity - items().length, arguments.length);
    Value[] all = Arrays.copyOf(items(), name.arity);
    System.arraycopy(arguments, 0, all, items().length, arguments.length);
    return new Primitive(name, all);
  }

  @Override
  public Kind kind() {
    return Kind.FUNCTION;
  }

  @Override
  protected int label() {
    return name.label();
  }

  @Override
  public String toString() {
    return "the function '" + name.spelling() + "'";
  }
}
