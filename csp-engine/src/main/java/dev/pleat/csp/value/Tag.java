package dev.pleat.csp.value;

import dev.pleat.csp.limit.Mistake;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A channel or a datatype's constructor. Its fields' types are evaluated when first needed. */
public final class Tag {
  /** The type of one field, and how the script writes it. */
  public record Field(SetValue type, String text) {}

  private final String name;
  private final int order;
  private final boolean isChannel;
  private final Supplier<List<Field>> declaration;
  private @Nullable List<Field> fields;
  private boolean evaluating;
  private boolean counting;
  private long count = -1;

  public Tag(String name, int order, boolean isChannel, Supplier<List<Field>> declaration) {
    this.name = name;
    this.order = order;
    this.isChannel = isChannel;
    this.declaration = declaration;
  }

  public String name() {
    return name;
  }

  public boolean isChannel() {
    return isChannel;
  }

  int order() {
    return order;
  }

  public List<Field> fields() {
    if (fields == null) {
      if (evaluating) {
        throw new Mistake("the type of '" + name + "' depends on itself");
      }
      evaluating = true;
      try {
        fields = declaration.get();
      } finally {
        evaluating = false;
      }
    }
    return fields;
  }

  /** A bound on the number of whole values with this tag; infinite if it can hold itself. */
  long count() {
    if (counting) {
      return SetValue.INFINITE;
    }
    if (count < 0) {
      counting = true;
      try {
        count = countFrom(0);
      } finally {
        counting = false;
      }
    }
    return count;
  }

  /** A bound on the number of ways to fill the fields from this one on. */
  long countFrom(int first) {
    long ways = 1;
    for (Field field : fields().subList(first, fields().size())) {
      ways = SetValue.times(ways, field.type().bound());
    }
    return ways;
  }
}
