package dev.pleat.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One input or output: a channel and its fields, under the names that the user gave them. Two are
 * equal if they are spelled alike, whichever way their dots are grouped.
 */
public final class Event {
  private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"");

  /** In an event, a campaign reads these as values and not as names. */
  private static final Set<String> WORDS_OF_CSP = Set.of("True", "False", "Null");

  /** The two ways to spell a plain event, which differ in names and in maps. */
  private enum Notation {
    SPECIFICATION,
    CAMPAIGN
  }

  private final String channel;
  private final List<Value> fields;
  private final String text;
  private final String identity;
  private final boolean hasReferences;

  private Event(String channel, List<Value> fields, Function<Value, String> spelling) {
    this.channel = channel;
    this.fields = List.copyOf(fields);
    text = join(channel, fields, spelling);
    identity = identity(text);
    hasReferences = hasReferences(fields);
  }

  private static boolean hasReferences(List<Value> values) {
    for (Value value : values) {
      if (value instanceof Value.Ref
          || (value instanceof Value.Compound compound && hasReferences(compound.parts()))) {
        return true;
      }
    }
    return false;
  }

  /** Whether a token or a named result is among its fields, at any depth. */
  public boolean hasReferences() {
    return hasReferences;
  }

  /** A plain event, spelled as a specification's author writes it: {@code items.<1, 2>}. */
  public static Event of(String channel, List<Value> fields) {
    return new Event(channel, fields, Event::spell);
  }

  public static Event of(String channel) {
    return of(channel, List.of());
  }

  /** A call or an answer, whose values are spelled as in the call: {@code put.queue.[1, 2]}. */
  public static Event ofInstance(String channel, String instance, List<Value> values) {
    return new Event(
        channel,
        Stream.concat(Stream.of(new Value.Symbol(instance)), values.stream()).toList(),
        value -> value instanceof Value.Symbol symbol ? symbol.name() : value.toString());
  }

  /** A plain event as a campaign spells it, with backticks where a name needs them. */
  static String inCampaign(String channel, List<Value> fields) {
    return join(Names.spell(channel), fields, Event::inCampaign);
  }

  /** One field of a plain event, as a campaign spells it. */
  public static String inCampaign(Value field) {
    return spell(field, Notation.CAMPAIGN);
  }

  /** One field of a plain event. */
  public static String spell(Value field) {
    return spell(field, Notation.SPECIFICATION);
  }

  public String channel() {
    return channel;
  }

  public List<Value> fields() {
    return fields;
  }

  /** Whether a system that says this has given this event. */
  public boolean isSpelled(String said) {
    return identity.equals(identity(said));
  }

  /** A specification cannot tell the empty string from the empty list. */
  private static String identity(String text) {
    return text.contains("\"\"")
        ? STRING
            .matcher(text)
            .replaceAll(string -> string.end() - string.start() == 2 ? "<>" : "$0")
        : text;
  }

  private static String join(String channel, List<Value> fields, Function<Value, String> spelling) {
    StringBuilder text = new StringBuilder(channel);
    fields.forEach(field -> text.append('.').append(spelling.apply(field)));
    return text.toString();
  }

  private static String spell(Value value, Notation notation) {
    Stream<String> parts =
        value instanceof Value.Compound compound
            ? compound.parts().stream().map(part -> spell(part, notation))
            : Stream.empty();
    return switch (value.kind()) {
      case NULL -> "Null";
      case SYMBOL -> spellName(((Value.Symbol) value).name(), notation);
      case LIST -> parts.collect(joining(", ", "<", ">"));
      case SET -> parts.collect(joining(", ", "{", "}"));
      case TUPLE -> parts.collect(joining(", ", "(", ")"));
      case DOTTED -> parts.collect(joining("."));
      case MAP -> spellMap(((Value.MapOf) value).entries(), notation);
      // Among an event's dots, 1.5 would be read as two fields.
      case DECIMAL -> notation == Notation.CAMPAIGN ? "\"" + value + "\"" : value.toString();
      case BOOLEAN, INTEGER, NOT_FINITE, CHARACTER, TEXT, REFERENCE, RECORD, COMPUTED ->
          value.toString();
    };
  }

  private static String spellName(String name, Notation notation) {
    if (notation == Notation.SPECIFICATION) {
      return name;
    }
    return WORDS_OF_CSP.contains(name) ? Names.quote(name, '`') : Names.spell(name);
  }

  private static String spellMap(Map<Value, Value> entries, Notation notation) {
    boolean inCampaign = notation == Notation.CAMPAIGN;
    StringJoiner text =
        inCampaign
            ? new StringJoiner(", ", "Map{", "}")
            : new StringJoiner(", ", "(| ", " |)").setEmptyValue("(| |)");
    String arrow = inCampaign ? ": " : " => ";
    entries.forEach(
        (key, value) -> text.add(spell(key, notation) + arrow + spell(value, notation)));
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Event event && identity.equals(event.identity);
  }

  @Override
  public int hashCode() {
    return identity.hashCode();
  }

  /** The event as suites, exports and the protocol have it. */
  @Override
  public String toString() {
    return text;
  }
}
