package dev.pleat.diagnostic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticTest {
  @Test
  void showsThePlaceTheLineAndTheNearestName() {
    SourceText source = SourceText.of("a.pleat", "\uFEFF// 😀\r\nschema s = a.tkae()\r\n");
    String hint = Suggestions.hint("tkae", List.of("put", "take"));
    assertThat(new Diagnostic(source.place(18, 22), "no such operation", hint).render())
        .isEqualTo(
            """
            a.pleat:2:14: no such operation
               2 | schema s = a.tkae()
                 |              ^^^^ did you mean 'take'?""");
  }

  @Test
  void showsOnlyTheNeighbourhoodOfAPlaceInAHugeLine() {
    SourceText source = SourceText.of("a", "x".repeat(100_000));
    assertThat(new Diagnostic(source.place(50_000, 50_001), "wrong").render()).hasSizeLessThan(400);
  }

  @Test
  void suggestsNothingThatIsFarOff() {
    assertThat(Suggestions.hint("withdraw", List.of("put", "take"))).isEmpty();
  }

  @Test
  void namesTheFirstByteThatIsNotUtf8(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("old.pleat"), "a\ncafé au lait", ISO_8859_1);
    assertThatThrownBy(() -> SourceText.read(file))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("old.pleat:2:4: the file is not UTF-8");
  }
}
