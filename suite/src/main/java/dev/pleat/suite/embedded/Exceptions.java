package dev.pleat.suite.embedded;

import java.util.ArrayList;
import java.util.List;

/** Matches an exception with the name that a test has for it. */
public final class Exceptions {
  private static final ClassValue<List<String>> NAMES =
      new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> thrown) {
          List<String> classes = new ArrayList<>();
          for (Class<?> type = thrown; type != Object.class; type = type.getSuperclass()) {
            classes.add(type.getName());
          }
          return List.copyOf(classes);
        }
      };

  private Exceptions() {}

  /** The names of the exception's class and then of its superclasses. */
  public static List<String> classesOf(Throwable exception) {
    return NAMES.get(exception.getClass());
  }

  /** Whether the name, with or without its package, is among the classes. */
  public static boolean isAmong(String name, List<String> classes) {
    for (String known : classes) {
      if (spellsAlike(name, known)) {
        return true;
      }
    }
    return false;
  }

  private static boolean spellsAlike(String name, String known) {
    int more = known.length() - name.length();
    if (more == 0) {
      return known.equals(name) || known.replace('$', '.').equals(name);
    }
    return more > 0
        ? known.endsWith(name) && ".$".indexOf(known.charAt(more - 1)) >= 0
        : name.endsWith(known) && name.charAt(-more - 1) == '.' && !known.contains(".");
  }
}
