package dev.pleat.runner.objects;

import static java.util.stream.Collectors.toMap;

import dev.pleat.model.Receiver;
import dev.pleat.runner.Adapter;
import dev.pleat.runner.Breakdown;
import dev.pleat.runner.Input;
import dev.pleat.runner.Reply;
import dev.pleat.suite.Step;
import dev.pleat.suite.Wording;
import dev.pleat.suite.embedded.CannotJudge;
import dev.pleat.suite.embedded.Methods.Binding;
import dev.pleat.suite.embedded.Methods.Bound;
import dev.pleat.suite.embedded.Methods.Mismatch;
import dev.pleat.suite.embedded.NamedResults;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A system of plain objects, made anew for each test, whose methods take the calls. */
public final class ObjectAdapter implements Adapter {
  private static final Mismatch ONLY_CALLS =
      new Mismatch("objects take only calls; a plain event needs an Adapter");

  private final List<Fixture<?>> fixtures;
  private final List<Hook<Instances>> invariants;
  private final List<Hook<Instances>> teardowns;
  private final Map<String, Class<?>> classes;

  /** The class of each instance that has neither a fixture nor a class of its own. */
  private final Optional<Class<?>> forOthers;

  private final Set<String> names = new LinkedHashSet<>();
  private final Binder binder;

  /** Whether it has every instance and class, as another release of the same library has. */
  private final boolean hasAll;

  private volatile Instances instances = new Instances();

  /** The classes of the instances. Factories do not tell theirs, so the first reset finds them. */
  private volatile Map<String, Class<?>> known;

  /**
   * The object for the first of the other instances that a test uses. The reset makes it, so that a
   * constructor that cannot work stops the run.
   */
  private @Nullable Object firstOther;

  private ObjectAdapter(
      List<Fixture<?>> fixtures,
      List<Hook<Instances>> invariants,
      List<Hook<Instances>> teardowns,
      Map<String, Class<?>> classes,
      Optional<Class<?>> forOthers,
      ClassLoader loader,
      boolean hasAll) {
    binder = new Binder(loader);
    this.hasAll = hasAll;
    this.fixtures = List.copyOf(fixtures);
    this.invariants = List.copyOf(invariants);
    this.teardowns = List.copyOf(teardowns);
    this.classes = classes;
    this.forOthers = forOthers;
    known = classes;
    for (Fixture<?> fixture : fixtures) {
      for (String name : fixture.instances()) {
        if (!names.add(name)) {
          throw Fixture.boundTwice(name);
        }
      }
    }
  }

  /**
   * The instances of these fixtures.
   *
   * @param invariants run after each call, also one that threw
   * @param teardowns run after each test, before whatever is {@link AutoCloseable} is closed
   */
  public static ObjectAdapter of(
      List<Fixture<?>> fixtures,
      List<Hook<Instances>> invariants,
      List<Hook<Instances>> teardowns) {
    return of(fixtures, invariants, teardowns, Thread.currentThread().getContextClassLoader());
  }

  /** The same, with the loader of the classes that calls name. */
  public static ObjectAdapter of(
      List<Fixture<?>> fixtures,
      List<Hook<Instances>> invariants,
      List<Hook<Instances>> teardowns,
      ClassLoader loader) {
    return new ObjectAdapter(
        fixtures, invariants, teardowns, Map.of(), Optional.empty(), loader, fixtures.isEmpty());
  }

  /**
   * Each instance is made by its class's constructor without parameters. Where a call makes the
   * instance, a constructor that takes that call's arguments comes first.
   *
   * @param hasAll whether, as a reference, it also takes the calls on all other instances
   */
  public static ObjectAdapter ofClasses(
      Map<String, Class<?>> byInstance,
      Optional<Class<?>> forOtherInstances,
      ClassLoader loader,
      boolean hasAll) {
    Map<String, Class<?>> classes = new TreeMap<>(byInstance);
    List<Fixture<?>> fixtures = new ArrayList<>();
    classes.forEach(
        (name, type) ->
            constructor(type)
                .ifPresent(unused -> fixtures.add(Fixture.single(name, () -> construct(type)))));
    ObjectAdapter adapter =
        new ObjectAdapter(
            fixtures, List.of(), List.of(), classes, forOtherInstances, loader, hasAll);
    adapter.names.addAll(classes.keySet());
    return adapter;
  }

  private static String lacksConstructor(Class<?> type) {
    return type.getName() + " cannot be made by a constructor without parameters";
  }

  private static Optional<Constructor<?>> constructor(Class<?> type) {
    return Stream.of(type.getDeclaredConstructors())
        .filter(made -> made.getParameterCount() == 0 && !Modifier.isAbstract(type.getModifiers()))
        .filter(Constructor::trySetAccessible)
        .findFirst();
  }

  private static Object construct(Class<?> type) throws Exception {
    try {
      return constructor(type)
          .orElseThrow(() -> new UnboundCall(lacksConstructor(type)))
          .newInstance();
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Exception cause
          ? cause
          : new IllegalStateException(e.getCause());
    }
  }

  @Override
  public boolean preparesAfterAReset() {
    return !knowsItsClasses();
  }

  private boolean knowsItsClasses() {
    return known.keySet().containsAll(names);
  }

  /**
   * Binds every call, unless the instances could not be made. Then the first test says why.
   *
   * @throws BindingFailure with every mismatch
   */
  @Override
  public void prepare(Collection<Step> inputs) {
    if (!knowsItsClasses()) {
      return;
    }
    for (Step input : inputs) {
      if (input instanceof Step.Call call && call.receiver().kind() == Receiver.Kind.MAKER) {
        binder.made.add(call.instance());
      }
    }
    Map<String, String> byCause = new LinkedHashMap<>();
    Stream.concat(
            classes.keySet().stream().filter(name -> !binder.made.contains(name)).map(classes::get),
            forOthers.filter(unused -> binder.made.isEmpty()).stream())
        .filter(type -> constructor(type).isEmpty())
        .forEach(type -> byCause.put(lacksConstructor(type), lacksConstructor(type)));
    Binder.Scope scope =
        binder
        .new Scope(
            (name, wanted) ->
                binder.made.contains(name)
                    ? Optional.of(wanted)
                    : orOther(known.get(name), name, wanted),
            Optional.empty());
    for (Step input : inputs) {
      if (bindEarly(input, scope).orElse(null) instanceof Mismatch mismatch) {
        byCause.putIfAbsent(mismatch.cause(), message(input, mismatch));
      }
    }
    if (!byCause.isEmpty()) {
      throw new BindingFailure(byCause.values());
    }
  }

  /** Any name could be one of the other instances, but where a string will do it is a literal. */
  private Optional<Class<?>> orOther(@Nullable Class<?> own, String name, Class<?> wanted) {
    return own != null ? Optional.of(own) : forOthers.filter(any -> !wanted.isInstance(name));
  }

  /** Empty if only a running test can tell the class of the call's object. */
  private Optional<Binding> bindEarly(Step input, Binder.Scope scope) {
    if (!(input instanceof Step.Call call)) {
      return Optional.of(ONLY_CALLS);
    }
    Optional<Class<?>> owner =
        Optional.<Class<?>>ofNullable(known.get(call.instance())).or(() -> forOthers);
    return switch (call.receiver().kind()) {
      case OBJECT ->
          owner
              .map(type -> binder.onObject(type, call, scope))
              .or(
                  () ->
                      binder.made.contains(call.instance())
                          ? Optional.empty()
                          : Optional.of(unbound(call)));
      case RESULT -> Optional.empty();
      case CLASS -> Optional.of(binder.onClass(call, scope));
      case MAKER -> owner.isPresent() ? Optional.empty() : Optional.of(binder.onClass(call, scope));
    };
  }

  private Mismatch unbound(Step.Call call) {
    return new Mismatch(
        "the instance '%s' is not bound; %s"
            .formatted(
                call.instance(),
                names.isEmpty() ? "none is" : "those that are: " + String.join(", ", names)));
  }

  private static String message(Step input, Mismatch mismatch) {
    return Wording.step(input) + ": " + mismatch.cause();
  }

  @Override
  public Reply reset() throws Exception {
    instances = new Instances();
    try {
      for (Fixture<?> fixture : fixtures) {
        fixture.makeIn(instances);
      }
      if (forOthers.filter(type -> constructor(type).isPresent()).isPresent()) {
        firstOther = construct(forOthers.get());
        instances.own(firstOther);
      }
    } catch (Exception | AssertionError | LinkageError failure) {
      AutoCloseable madeSoFar = instances::close;
      try (madeSoFar) {
        throw failure;
      }
    }
    for (int i = teardowns.size() - 1; i >= 0; i--) {
      instances.beforeClosing(teardowns.get(i));
    }
    if (!knowsItsClasses()) {
      known =
          names.stream()
              .collect(toMap(name -> name, name -> instances.get(name, Object.class).getClass()));
    }
    return Reply.SILENCE;
  }

  private Object objectOf(String instance) throws Exception {
    instances.require(instance);
    Object object = instances.find(instance);
    if (object == null) {
      Class<?> own = classes.get(instance);
      if (own != null) {
        object = construct(own);
      } else {
        object = firstOther != null ? firstOther : construct(forOthers.orElseThrow());
        firstOther = null;
      }
      instances.add(instance, object);
    }
    return object;
  }

  private Optional<Class<?>> classOf(String instance, Class<?> wanted) {
    instances.require(instance);
    Object object =
        names.contains(instance) || binder.made.contains(instance)
            ? instances.find(instance)
            : null;
    return orOther(object == null ? null : object.getClass(), instance, wanted);
  }

  /** The instances of the test under way. */
  public Collection<Object> objects() {
    return instances.all();
  }

  @Override
  public Reply send(Input input) throws Exception {
    if (!(input.step() instanceof Step.Call call)) {
      throw new UnboundCall(message(input.step(), ONLY_CALLS));
    }
    Binder.Scope scope = binder.new Scope(this::classOf, Optional.of(input.results()));
    Reply reply;
    try {
      reply =
          switch (call.receiver().kind()) {
            case OBJECT -> callOn(instanceOf(call), call, scope);
            case RESULT ->
                callOn(NamedResults.receiver(call.instance(), input.results()), call, scope);
            case CLASS -> invoke(null, bound(binder.onClass(call, scope), call));
            case MAKER -> make(call, scope);
          };
    } catch (InvocationTargetException e) {
      reply = Reply.throwing(e.getTargetException());
    }
    if (call.receiver().kind() != Receiver.Kind.MAKER) {
      checkInvariants();
    }
    return reply;
  }

  private Object instanceOf(Step.Call call) throws Exception {
    String name = call.instance();
    instances.require(name);
    Object found = instances.find(name);
    if (found != null) {
      return found;
    }
    if (!classes.containsKey(name) && forOthers.isEmpty()) {
      if (binder.made.contains(name)) {
        throw new CannotJudge(
            "the instance '" + name + "'", "this test has not made '" + name + "'");
      }
      throw new UnboundCall(message(call, unbound(call)));
    }
    return objectOf(name);
  }

  private Reply callOn(Object target, Step.Call call, Binder.Scope scope) throws Exception {
    return invoke(target, bound(binder.onObject(target.getClass(), call, scope), call));
  }

  private static Bound bound(Binding binding, Step.Call call) {
    if (binding instanceof Mismatch mismatch) {
      throw new UnboundCall(message(call, mismatch));
    }
    return (Bound) binding;
  }

  private Reply invoke(@Nullable Object target, Bound bound) throws Exception {
    return returning(bound.invoke(target, this::objectOf), bound.resultType());
  }

  private Reply returning(@Nullable Object result, Class<?> declared) {
    return Reply.answering(new Reply.Returned(result, declared, instances::nameOf));
  }

  /** A factory or a class that is bound to the instance goes before what the campaign says. */
  private Reply make(Step.Call call, Binder.Scope scope) throws Exception {
    String name = call.instance();
    binder.made.add(name);
    Class<?> own = classes.getOrDefault(name, forOthers.orElse(null));
    Binding binding =
        own != null
            ? binder.maker(own, call, scope)
            : names.contains(name) ? null : binder.onClass(call, scope);
    if (binding == null
        || (own != null
            && constructor(own).isPresent()
            && binding instanceof Bound bound
            && bound.isPlainConstructor())) {
      return returning(objectOf(name), Object.class);
    }
    instances.startMaking(name);
    Object made = bound(binding, call).invoke(null, this::objectOf);
    if (made != null) {
      instances.add(name, made);
    }
    return returning(made, Object.class);
  }

  private void checkInvariants() {
    for (Hook<Instances> invariant : invariants) {
      try {
        invariant.accept(instances);
      } catch (Exception | AssertionError broken) {
        String why =
            broken instanceof AssertionError && broken.getMessage() != null
                ? broken.getMessage().strip()
                : broken.toString();
        throw Breakdown.ofInvariant(why, broken);
      }
    }
  }

  @Override
  public void finish() throws Exception {
    instances.close();
  }

  @Override
  public Map<String, String> classes() {
    return instances.classes();
  }

  @Override
  public boolean has(String instance) {
    return hasAll || forOthers.isPresent() || names.contains(instance);
  }
}
