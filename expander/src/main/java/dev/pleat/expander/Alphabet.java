package dev.pleat.expander;

import dev.pleat.model.Choice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers choices from 0, in the order in which they come. A choice's number is its letter. */
final class Alphabet {
  static final int ABSENT = -1;

  private final List<Choice> choices = new ArrayList<>();
  private final Map<Choice, Integer> letters = new HashMap<>();

  int intern(Choice choice) {
    Integer known = letters.putIfAbsent(choice, choices.size());
    if (known != null) {
      return known;
    }
    choices.add(choice);
    return choices.size() - 1;
  }

  /** The letter of a choice, or {@link #ABSENT}. */
  int letter(Choice choice) {
    return letters.getOrDefault(choice, ABSENT);
  }

  Choice choice(int letter) {
    return choices.get(letter);
  }

  boolean endsWaypoint(int letter) {
    return choices.get(letter) instanceof Choice.End;
  }

  int size() {
    return choices.size();
  }

  /** Numbers the choices afresh, in the given order, and returns each old letter's new one. */
  int[] sort(Comparator<Choice> order) {
    choices.sort(order);
    int[] renamed = new int[choices.size()];
    for (int letter = 0; letter < renamed.length; letter++) {
      renamed[letter(choices.get(letter))] = letter;
      letters.put(choices.get(letter), letter);
    }
    return renamed;
  }
}
