package dev.pleat.expander;

import dev.pleat.model.Choice;
import dev.pleat.model.Names;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the word of an automaton that prints as a given line. One thread may use it at a time. */
final class PurposeReader {
  private static final String SEPARATOR = " ; ";

  private final Automaton automaton;
  private final String[] pieces;

  PurposeReader(Automaton automaton) {
    this.automaton = automaton;
    pieces =
        IntStream.range(0, automaton.letters())
            .mapToObj(automaton::choice)
            .map(PurposeReader::piece)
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
    int state = automaton.start();
    int edge = automaton.firstEdge(state);
    int read = 0;
    while (read < text.length() || !automaton.accepts(state)) {
      if (edge == automaton.endEdge(state)) {
        if (path.isEmpty()) {
          return Optional.empty();
        }
        edge = path.popInt();
        read -= pieces[automaton.letter(edge++)].length();
        state = path.isEmpty() ? automaton.start() : automaton.target(path.topInt());
      } else if (text.startsWith(pieces[automaton.letter(edge)], read)) {
        path.push(edge);
        read += pieces[automaton.letter(edge)].length();
        state = automaton.target(edge);
        edge = automaton.firstEdge(state);
      } else {
        edge++;
      }
    }
    return Optional.of(path.intStream().map(automaton::letter).toArray());
  }
}
