package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.csp.Assertion.Kind;
import dev.pleat.csp.Assertion.Model;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssertionTest {
  private static final String SCRIPT = "channel a, b\nP = a -> P\n";

  private static Assertion read(String claim) {
    return Scripts.load(SCRIPT + "assert " + claim).assertions().get(0);
  }

  @Test
  void itsTextIsOneLineWithoutComments() {
    Assertion assertion = read("not P  -- the spec\n  [F= P\\{a} :[tau priority over]: {b}");
    assertThat(assertion.text()).isEqualTo("not P [F= P\\{a} :[tau priority over]: {b}");
    assertThat(assertion.negated()).isTrue();
    assertThat(assertion.tauPriority()).isPresent();
    assertThat(((Assertion.Refines) assertion.claim()).model()).isEqualTo(Model.F);
  }

  @ParameterizedTest
  @CsvSource({
    ":[deadlock free [F]] :[partial order reduce], DEADLOCK_FREE, F",
    ":[livelock-free], DIVERGENCE_FREE, FD",
    ":[deterministic], DETERMINISTIC, FD"
  })
  void aPropertyHasAKindAndAModel(String property, Kind kind, Model model) {
    Assertion.Property claim = (Assertion.Property) read("P " + property).claim();
    assertThat(claim.kind()).isEqualTo(kind);
    assertThat(claim.model()).isEqualTo(model);
  }

  @Test
  void otherModelsAreNamed() {
    assertThat(read("P [V= P").claim()).isEqualTo(new Assertion.Unsupported("the revivals model"));
  }

  @Test
  void oneInATimedSectionCounts() {
    String timed = "channel tock\nTimed(\\ _ @ 0) {\n assert STOP [T= SKIP\n}";
    assertThat(Scripts.load(timed).assertions()).hasSize(1);
  }

  @Test
  void namesAreCheckedAtLoad() {
    assertThatThrownBy(() -> read("P [T= Q")).hasMessageContaining("3:14: 'Q' is not defined");
  }

  @Test
  void printGivesValues() {
    assertThat(Scripts.load(SCRIPT + "print Events\nprint 1 + 1").printed())
        .containsExactly("{a, b}", "2");
  }
}
