package dev.pleat.schema;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.Place;
import dev.pleat.model.WaypointPattern.Events;
import dev.pleat.schema.syntax.Limits;
import dev.pleat.schema.syntax.Phrase;
import dev.pleat.schema.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Resolves an event to the values of its channel's fields. One field may take several of the parts
 * between the dots, as {@code send.Data.1} shows.
 */
final class EventResolver {
  private final FieldValues values;
  private final Problems problems;

  /** The values of a field, and the index of the first part that it leaves. */
  private record Match(List<String> values, int next) {}

  EventResolver(FieldValues values, Problems problems) {
    this.values = values;
    this.problems = problems;
  }

  /** The pattern of an event, with an empty list for each wildcard. */
  Events open(Channel channel, Phrase.Reference event) {
    if (event.answer().isPresent()) {
      throw new InvalidInputException(
          event.answer().get().place(),
          "'" + channel.name() + "' is an event, and only a call has an answer",
          "steps are joined by ';'");
    }
    List<Term> parts = CspTerms.components(event.path().subList(1, event.path().size()));
    Limits.NESTING.check(parts.size(), event.place());
    // Like a bare channel, a last wildcard takes all the fields that are left.
    boolean takesRest = parts.isEmpty() || parts.get(parts.size() - 1) instanceof Term.Wildcard;
    List<List<String>> fields = new ArrayList<>();
    int next = 0;
    for (int index = 0; index < channel.fields().size(); index++) {
      if (next < parts.size()) {
        Match match = match(channel, index, parts, next);
        fields.add(match.values());
        next = match.next();
      } else if (takesRest) {
        fields.add(List.of());
      } else {
        throw wrongLength(channel, event.place(), "end it with .* for any value of the others");
      }
    }
    if (next < parts.size()) {
      throw wrongLength(channel, parts.get(next).place(), "this is one too many");
    }
    return new Events(channel.name(), List.copyOf(fields));
  }

  /** The pattern with values for its wildcards. */
  Events close(Events open, Place place) {
    Channel channel = values.channel(open.channel()).orElseThrow();
    List<List<String>> fields = open.fields();
    return new Events(
        open.channel(),
        problems.each(
            IntStream.range(0, fields.size()).boxed().toList(),
            i -> fields.get(i).isEmpty() ? values.wildcard(channel, i, place) : fields.get(i)));
  }

  /** Takes the fewest parts that make a value of the field, or that end in a wildcard. */
  private Match match(Channel channel, int index, List<Term> parts, int start) {
    if (parts.get(start) instanceof Term.Wildcard) {
      return new Match(List.of(), start + 1);
    }
    Channel.Field field = channel.fields().get(index);
    String text = "";
    for (int end = start; end < parts.size(); end++) {
      if (parts.get(end) instanceof Term.Wildcard wildcard) {
        String prefix = text + ".";
        List<String> found =
            values.wildcard(channel, index, wildcard.place()).stream()
                .filter(value -> value.startsWith(prefix))
                .toList();
        if (found.isEmpty()) {
          break;
        }
        return new Match(found, end + 1);
      }
      text = CspTerms.text(parts.subList(start, end + 1), field);
      if (field.admits(text)) {
        values.write(channel, index, text);
        return new Match(List.of(text), end + 1);
      }
    }
    boolean last = index == channel.fields().size() - 1;
    throw values.misfit(
        channel,
        index,
        last ? text : CspTerms.text(List.of(parts.get(start)), field),
        parts.get(start).place());
  }

  private static InvalidInputException wrongLength(Channel channel, Place place, String hint) {
    String count = Wording.counted(channel.fields().size(), "field");
    return new InvalidInputException(
        place, "the channel '" + channel.name() + "' has " + count, hint);
  }
}
