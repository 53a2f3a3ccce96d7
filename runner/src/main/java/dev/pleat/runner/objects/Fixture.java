package dev.pleat.runner.objects;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;

/**
 * Something that is made anew for each test, and the instances that come from it.
 *
 * <pre>{@code
 * Fixture.of(Bank::new).bind("ATM1", Atm::new).bind("ATM2", Atm::new)
 * }</pre>
 */
public final class Fixture<F> {
  /** Makes or finds an instance, given what the instances share. */
  @FunctionalInterface
  public interface Part<F> {
    Object of(F shared) throws Exception;
  }

  private final Callable<? extends F> factory;
  private final Map<String, Part<? super F>> parts;

  private Fixture(Callable<? extends F> factory, Map<String, Part<? super F>> parts) {
    this.factory = factory;
    this.parts = Collections.unmodifiableMap(parts);
  }

  public static <F> Fixture<F> of(Callable<? extends F> factory) {
    return new Fixture<F>(factory, Map.of());
  }

  /** One instance that shares nothing. */
  public static Fixture<Object> single(String instance, Callable<?> factory) {
    return Fixture.<Object>of(factory).bind(instance, made -> made);
  }

  /** This fixture with one more instance. */
  public Fixture<F> bind(String instance, Part<? super F> part) {
    Map<String, Part<? super F>> more = new LinkedHashMap<>(parts);
    if (more.put(instance, part) != null) {
      throw boundTwice(instance);
    }
    return new Fixture<>(factory, more);
  }

  static IllegalArgumentException boundTwice(String instance) {
    return new IllegalArgumentException("the instance '" + instance + "' is bound twice");
  }

  public Set<String> instances() {
    return parts.keySet();
  }

  void makeIn(Instances instances) throws Exception {
    F shared = factory.call();
    if (shared == null) {
      throw new IllegalStateException("the factory of " + parts.keySet() + " returned null");
    }
    instances.own(shared);
    for (Map.Entry<String, Part<? super F>> part : parts.entrySet()) {
      Object made = part.getValue().of(shared);
      if (made == null) {
        throw new IllegalStateException("the factory of " + part.getKey() + " returned null");
      }
      instances.add(part.getKey(), made);
    }
  }
}
