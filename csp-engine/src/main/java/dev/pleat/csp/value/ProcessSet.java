package dev.pleat.csp.value;

/** {@code Proc}: all processes, as the type of a constructor's field. */
public final class ProcessSet extends SetValue {
  @Override
  public boolean contains(Value value) {
    return value.kind() == Kind.PROCESS;
  }

  @Override
  public String formula() {
    return "Proc";
  }

  @Override
  long bound() {
    return INFINITE;
  }

  @Override
  Value[] list() {
    throw new IllegalStateException("an infinite set is never listed");
  }
}
