package dev.pleat.suite.embedded;

import dev.pleat.model.Event;
import dev.pleat.model.Value;
import dev.pleat.suite.embedded.JavaValues.InstanceNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Matches one system's results during one test, and keeps those that have a name or a token.
 *
 * <p>A set does not say which of its members each new token stands for. So every naming that fits
 * is kept, until later results rule it out.
 */
public final class NamedResults {
  private final Set<Value.Ref> usedFields = new LinkedHashSet<>();
  private final Map<String, String> tokenTypes = new LinkedHashMap<>();
  private final Map<String, String> firstGivenOn = new LinkedHashMap<>();

  /** The results that calls are made on. Nothing reads them, since that might change them. */
  private final Map<String, @Nullable Object> held = new HashMap<>();

  private List<Naming> namings = List.of(Naming.NONE);
  private Optional<String> difference = Optional.empty();

  /** The named results and their fields among these values, at any depth. */
  public static List<Value.Ref> references(List<Value> values) {
    List<Value.Ref> found = new ArrayList<>();
    for (Value value : values) {
      if (value instanceof Value.Ref ref) {
        found.add(ref);
      } else if (value instanceof Value.Compound compound) {
        found.addAll(references(compound.parts()));
      }
    }
    return found;
  }

  /** The test uses this field, so it is to be read as soon as its result is returned. */
  public void willUse(Value.Ref field) {
    usedFields.add(field);
  }

  /** This name is a token, which stands for another value than the others of its type. */
  public void declare(String token, String type) {
    tokenTypes.put(token, type);
  }

  /** From now on, tokens are those of this instance. */
  public void useTokensOf(String instance) {
    namings = namings.stream().map(naming -> naming.seenBy(instance)).toList();
  }

  /** A plain input, with what each token stands for in its place. */
  public Event filled(Event input) {
    return !input.hasReferences()
        ? input
        : Event.of(
            input.channel(),
            input.fields().stream()
                .map(
                    field ->
                        field.replace(
                            part ->
                                part instanceof Value.Ref ref ? JavaValues.of(object(ref)) : part))
                .toList());
  }

  /** Whether the text spells the output, with a fitting value in the place of each token. */
  public boolean accept(Event expected, String said) {
    List<Value> tokens = List.copyOf(references(expected.fields()));
    difference = Optional.empty();
    if (tokens.isEmpty()) {
      return expected.isSpelled(said);
    }
    for (Naming naming : namings) {
      Optional<List<@Nullable Object>> values =
          TokenText.read(expected, said, ref -> naming.find(ref.name()));
      if (values.isPresent() && acceptFields(expected.channel(), tokens, values.get())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether these are the expected fields of a plain output. A channel that was the first to give a
   * token may mint it again.
   */
  public boolean acceptFields(String channel, List<Value> expected, List<?> seen) {
    List<String> minted =
        references(expected).stream()
            .map(Value.Ref::name)
            .filter(
                name ->
                    namings.get(0).find(name).isEmpty() || channel.equals(firstGivenOn.get(name)))
            .toList();
    boolean accepted = accept(new Value.Sequence(expected), seen, InstanceNames.NONE, minted);
    difference =
        difference.map(
            where -> expected.size() == 1 ? where.replaceFirst("^\\[0] ", "the value ") : where);
    if (accepted) {
      minted.forEach(name -> firstGivenOn.put(name, channel));
    }
    return accepted;
  }

  /** What the tokens among these values stand for, such as {@code l1 is 901}. */
  public Optional<String> meaningOf(List<Value> values) {
    return references(values).stream()
        .filter(ref -> ref.path().isEmpty())
        .distinct()
        .flatMap(
            ref ->
                namings.get(0).find(ref.name()).map(kept -> ref + " is " + kept.value()).stream())
        .reduce((one, other) -> one + " and " + other);
  }

  /**
   * Keeps a result under a name.
   *
   * @param isHandle whether the system makes it up, so that it stays itself however it changes
   */
  public void name(String name, @Nullable Object result, InstanceNames names, boolean isHandle) {
    Kept kept =
        isHandle
            ? Kept.of(name, result, usedFields, names)
            : Kept.ofContents(name, result, usedFields, names);
    namings = namings.stream().map(naming -> naming.with(name, kept)).toList();
  }

  /** Keeps a result under a name, for calls to be made on it. */
  public void hold(String name, @Nullable Object result) {
    held.put(name, result);
  }

  /**
   * The result to make a call on.
   *
   * @throws CannotJudge if it is null
   */
  public static Object receiver(String name, Function<Value.Ref, @Nullable Object> results) {
    return Computing.receiver(results.apply(new Value.Ref(name)), name);
  }

  /** The call that would have given this name a result has thrown. */
  public void forget(String name) {
    held.remove(name);
    namings = namings.stream().map(naming -> naming.without(List.of(name))).toList();
  }

  /**
   * Checks that these values can be sent.
   *
   * @throws CannotJudge if a name among them stands for nothing, or for one of several things
   * @throws Fields.Unreadable if a result lacks a field that they take from it
   */
  public void require(List<Value> values) {
    references(values).forEach(this::object);
  }

  /** The very object that has a name, or its field as it was when it was returned. */
  public @Nullable Object object(Value.Ref ref) {
    String name = ref.name();
    if (ref.path().isEmpty() && held.containsKey(name)) {
      return held.get(name);
    }
    Kept kept = Matching.kept(name, namings.get(0));
    for (Naming other : namings) {
      if (!Objects.equals(kept.object(), Matching.kept(name, other).object())) {
        throw new CannotJudge(
            "a call with '" + name + "'", "that name may stand for several members of a set");
      }
    }
    return kept.argument(ref);
  }

  /**
   * Whether the object is the expected value. If so, new tokens stand for its parts from now on.
   *
   * @param mints whether a token stands for a new value even if it has had one
   */
  public boolean accept(Value expected, @Nullable Object seen, InstanceNames names, boolean mints) {
    List<String> minted =
        references(mints ? List.of(expected) : List.of()).stream()
            .filter(ref -> ref.path().isEmpty())
            .map(Value.Ref::name)
            .toList();
    return accept(expected, seen, names, minted);
  }

  private boolean accept(
      Value expected, @Nullable Object seen, InstanceNames names, List<String> minted) {
    Matching matching = new Matching(names, usedFields, tokenTypes);
    List<Naming> fitting =
        Matching.extend(
            namings,
            naming ->
                matching.match(expected, seen, minted.isEmpty() ? naming : naming.without(minted)));
    if (fitting.isEmpty()) {
      difference = matching.difference().filter(unused -> isDetailed(expected));
      return false;
    }
    difference = Optional.empty();
    namings = fitting;
    return true;
  }

  private static boolean isDetailed(Value expected) {
    return expected instanceof Value.Compound || expected instanceof Value.Ref;
  }

  /** The first place where the last object was not as expected, unless that is plain to see. */
  public Optional<String> difference() {
    return difference;
  }
}
