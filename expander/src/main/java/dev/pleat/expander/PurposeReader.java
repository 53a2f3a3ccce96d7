package dev.pleat.expander;

import dev.pleat.model.Answer;
import dev.pleat.model.Choice;
import dev.pleat.model.Names;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the word of an automaton that prints as a given line. One thread may use it at a time. */
final class PurposeReader {
  private static final String SEPARATOR = " ; ";
  private static final int NO_MATCH = -1;

  private final Automaton automaton;
  private final String[] pieces;
  private final String[] prefixes;

  PurposeReader(Automaton automaton) {
    this.automaton = automaton;
    pieces =
        IntStream.range(0, automaton.letters())
            .mapToObj(automaton::choice)
            .map(PurposeReader::piece)
            .toArray(String[]::new);
    prefixes =
        IntStream.range(0, automaton.letters())
            .mapToObj(automaton::choice)
            .map(PurposeReader::prefix)
            .filter(prefix -> !prefix.isEmpty())
            .distinct()
            .toArray(String[]::new);
  }

  /** What the choice adds to the printed line. */
  private static String piece(Choice choice) {
    if (choice instanceof Choice.OfInstance of) {
      return of.instance() + ".";
    }
    if (choice instanceof Choice.OfOperation of) {
      return Names.spell(of.operation().name())
          + (of.operation().parameters().isEmpty() ? "()" : "(");
    }
    if (choice instanceof Choice.OfArgument of) {
      return of.value() + (of.index() + 1 == of.operation().parameters().size() ? ")" : ", ");
    }
    if (choice instanceof Choice.OfChannel of) {
      return of.channel();
    }
    return choice instanceof Choice.OfField of
        ? "." + of.text()
        : ((Choice.End) choice).answer() + SEPARATOR;
  }

  /** Searches with backtracking, since one piece may start like another, as overloads do. */
  Optional<int[]> letters(String line) {
    String text = line + SEPARATOR;
    IntArrayList path = new IntArrayList();
    // For each edge of the path, where its piece was sought and where its waypoint began.
    IntArrayList marks = new IntArrayList();
    int state = automaton.start();
    int edge = automaton.firstEdge(state);
    int read = 0;
    int began = 0;
    while (read < text.length() || !automaton.accepts(state)) {
      if (edge == automaton.endEdge(state)) {
        if (path.isEmpty()) {
          return Optional.empty();
        }
        edge = path.popInt() + 1;
        began = marks.popInt();
        read = marks.popInt();
        state = path.isEmpty() ? automaton.start() : automaton.target(path.topInt());
        continue;
      }
      int end = match(automaton.letter(edge), text, began, read);
      if (end == NO_MATCH) {
        edge++;
      } else {
        path.push(edge);
        marks.push(read);
        marks.push(began);
        read = end;
        began = automaton.choice(automaton.letter(edge)) instanceof Choice.End ? end : began;
        state = automaton.target(edge);
        edge = automaton.firstEdge(state);
      }
    }
    return Optional.of(path.intStream().map(automaton::letter).toArray());
  }

  /**
   * Where the letter's piece ends, if it comes next. A result's name is printed first but chosen
   * last, so the instance passes over it and the end checks it.
   */
  private int match(int letter, String text, int began, int read) {
    Choice choice = automaton.choice(letter);
    int start = choice instanceof Choice.OfInstance ? read + prefixAt(text, read).length() : read;
    boolean matches =
        text.startsWith(pieces[letter], start)
            && (!(choice instanceof Choice.End) || prefix(choice).equals(prefixAt(text, began)));
    return matches ? start + pieces[letter].length() : NO_MATCH;
  }

  private String prefixAt(String text, int at) {
    for (String prefix : prefixes) {
      if (text.startsWith(prefix, at)) {
        return prefix;
      }
    }
    return "";
  }

  private static String prefix(Choice choice) {
    return choice instanceof Choice.End end && end.answer() instanceof Answer.Open open
        ? open.prefix()
        : "";
  }
}
