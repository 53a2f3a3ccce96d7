package dev.pleat.expander;

import static dev.pleat.expander.Store.EMPTY_WORD;

import dev.pleat.model.Choice;
import dev.pleat.model.Value;
import dev.pleat.schema.Expression;
import dev.pleat.schema.Template;
import dev.pleat.schema.Variable;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds the expressions that stand for one waypoint. */
final class Leaves {
  private Leaves() {}

  /** Empty for any other expression. */
  static List<Template> templatesOf(Expression expression) {
    if (expression instanceof Expression.Waypoints leaf) {
      return leaf.patterns().stream().map(pattern -> new Template(pattern, List.of())).toList();
    }
    return expression instanceof Expression.Templates leaf ? leaf.templates() : List.of();
  }

  static int build(Task task, Workshop workshop) {
    return workshop.union.ofAll(
        templatesOf(task.expression()).stream()
            .mapToInt(template -> chain(template, task.values(), workshop))
            .toArray());
  }

  /** One state for each position, with an edge to the next for each of its choices. */
  private static int chain(Template template, Map<Variable, Value> values, Workshop workshop) {
    List<List<Choice>> positions = Spelling.of(template.pattern());
    Template.Slot[] slots = new Template.Slot[positions.size()];
    template.slots().forEach(slot -> slots[slot.position()] = slot);
    int state = EMPTY_WORD;
    for (int i = positions.size() - 1; i >= 0; i--) {
      IntStream letters;
      if (slots[i] == null) {
        workshop.budget.checkChoices(positions.get(i).size());
        letters = positions.get(i).stream().mapToInt(workshop::letter);
      } else if (values.containsKey(slots[i].variable())) {
        Value value = values.get(slots[i].variable());
        letters = slots[i].choice().apply(value).stream().mapToInt(workshop::letter);
      } else {
        letters = IntStream.of(workshop.letter(slots[i], i == positions.size() - 1));
      }
      int[] sorted = letters.sorted().toArray();
      for (int j = 0; j < sorted.length; j++) {
        if (j == 0 || sorted[j] != sorted[j - 1]) {
          workshop.store.edge(sorted[j], state);
        }
      }
      state = workshop.store.close(false);
    }
    return state;
  }
}
