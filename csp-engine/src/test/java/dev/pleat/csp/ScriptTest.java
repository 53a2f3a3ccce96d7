package dev.pleat.csp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pleat.diagnostic.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  private final Script script =
      Scripts.load("datatype Atm = B | A\nchannel pay : Atm.Int\nchannel stop");

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", " \t\r\n\r\n"})
  void aByteOrderMarkAndLineEndsChangeNothing(String lineEnd) {
    String text =
        String.join(
            lineEnd,
            "\uFEFFchannel thé, b -- drinks",
            "P = thé -> STOP",
            "  [] b -> STOP",
            "assert P :[deadlock free [F]]",
            "assert not STOP [T= P");
    assertThat(Scripts.longestTraces(text, "P", 2)).isEqualTo("thé, b");
  }

  @Test
  void includesEachFileOnceRelativeToItsIncluder(@TempDir Path folder) throws IOException {
    Path main = Files.writeString(folder.resolve("main.csp"), "include \"lib.csp\"\nP = a -> STOP");
    assertThatThrownBy(() -> Script.load(SourceText.read(main)))
        .hasMessageContaining("main.csp:1:9: cannot include this file");
    Files.writeString(folder.resolve("lib.csp"), "include \"main.csp\"\nchannel a");
    assertThat(Script.load(SourceText.read(main)).names()).containsExactlyInAnyOrder("a", "P");
  }

  @Test
  void describesItsChannels() {
    assertThat(script.channels()).extracting(Channel::name).containsExactly("pay", "stop");
    List<Channel.Field> fields = script.channels().get(0).fields();
    assertThat(fields).extracting(Channel.Field::type).containsExactly("Atm", "Int");
    assertThat(fields.get(0).values()).contains(List.of("B", "A"));
    assertThat(fields.get(1).values()).isEmpty();
    assertThat(List.of("-3", "A", "(")).filteredOn(fields.get(1)::admits).containsExactly("-3");
  }

  @Test
  void findsOnlyWholeEventsOfTheRightType() {
    Semantics semantics = script.semantics(InputValues.NONE);
    int event = semantics.findEvent("pay", List.of("A", "1 + 1")).orElseThrow();
    assertThat(semantics.channel(event)).isEqualTo("pay");
    assertThat(semantics.fields(event)).containsExactly("A", "2");
    assertThat(semantics.findEvent("pay", List.of("A"))).isEmpty();
    assertThat(semantics.findEvent("pay", List.of("A", "A"))).isEmpty();
    assertThat(semantics.findEvent("stop", List.of("1"))).isEmpty();
    assertThat(semantics.findEvent("other", List.of())).isEmpty();
  }

  @Test
  void anInfiniteInputTriesTheGivenValuesButAnOutputIsFree() {
    Semantics semantics = script.semantics((channel, field) -> Optional.of(List.of("7", "5")));
    assertThat(Scripts.longestTraces(semantics, "pay.A?x -> pay.B!x + 1 -> STOP", 2))
        .isEqualTo("pay.A.5 pay.B.6, pay.A.7 pay.B.8");
  }

  @Test
  void aChannelOfATimedSectionIsKnownOutsideIt() {
    assertThat(Scripts.longestTraces("Timed(f) { channel a }", "a -> STOP", 2)).isEqualTo("a");
  }

  @Test
  void aScriptMayRedefineABuiltIn() {
    assertThat(Scripts.longestTraces("channel a\nRUN(A) = a -> STOP", "RUN({})", 2)).isEqualTo("a");
  }
}
