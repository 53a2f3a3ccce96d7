package dev.pleat.conformance.register;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.InvalidInputException;
import dev.pleat.diagnostic.LimitException;
import dev.pleat.diagnostic.Place;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GuardParserTest {
  private static final List<String> PIECES =
      List.of("1==1", "1", "!=", "==", "&&", "||", "(", ")", "<", "!", "true", "&", " ", "-");

  private static boolean holds(String text) {
    return GuardParser.parse(
            text,
            name -> new Operand(Operand.Kind.CONSTANT, name.hashCode()),
            Place.ofFile("guard"))
        .holds(List.of(), List.of());
  }

  @Example
  void andBindsTighterThanOr() {
    assertThat(holds("a==a || a==b && a!=a")).isTrue();
    assertThat(holds("(a==a || a==b) && a!=a")).isFalse();
  }

  @Example
  void deepNestingIsPastTheLimit() {
    assertThatThrownBy(() -> holds("(".repeat(100_000))).isInstanceOf(LimitException.class);
  }

  @Property(seed = "8", tries = 2000)
  void anyTextIsAGuardOrIsRefusedClearly(@ForAll long seed) {
    Random random = new Random(seed);
    String text =
        String.join(
            "",
            random.ints(1 + random.nextInt(7), 0, PIECES.size()).mapToObj(PIECES::get).toList());
    boolean value;
    try {
      value = holds(text);
    } catch (InvalidInputException e) {
      assertThat(e).hasMessageContaining("where it needs");
      return;
    }
    assertThat(text).doesNotContain("<");
    assertThat(text.isBlank() || holds("(" + text + ") && true")).isEqualTo(value);
  }
}
