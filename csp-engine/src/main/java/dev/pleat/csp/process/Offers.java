package dev.pleat.csp.process;

import dev.pleat.csp.value.Value;
import java.util.List;
import java.util.Optional;

/** The values that an input tries where the type of its field cannot be listed. */
public interface Offers {
  Optional<List<Value>> of(String channel, int field);
}
