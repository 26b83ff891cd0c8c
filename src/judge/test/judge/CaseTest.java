package judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseTest {
  @TempDir Path directory;

  @Test
  void readsPairsInOrderOfNameAndInTheCleanForm() throws IOException {
    for (String file : new String[] {"b.in", "b.out", "a.1.in", "a.1.out", "Thumbs.db", "._b.in"}) {
      Files.write(directory.resolve(file), ("\uFEFF" + file + "\r\n" + file).getBytes(UTF_8));
    }
    assertThat(Case.readAll(directory))
        .extracting(c -> c.name + "|" + c.input + "|" + c.expected)
        .containsExactly("a.1|a.1.in\na.1.in\n|a.1.out\na.1.out", "b|b.in\nb.in\n|b.out\nb.out");
  }

  @ParameterizedTest
  @CsvSource({"lone.in, lone.out", "lone.out, lone.in"})
  void rejectsUnpairedFile(String present, String missing) throws IOException {
    Files.createFile(directory.resolve(present));
    assertThatIOException()
        .isThrownBy(() -> Case.readAll(directory))
        .withMessageContaining(missing + " is missing");
  }

  @Test
  void rejectsEmptyDirectory() {
    assertThatIOException()
        .isThrownBy(() -> Case.readAll(directory))
        .withMessageEndingWith("has no cases");
  }

  @Test
  void ignoresOnlyTrailingWhiteSpace() {
    Case three = new Case("three", "", "3");
    assertThat(new String[] {"3", "3\n", "3 \t\r\n\n"}).allMatch(three::accepts);
    assertThat(new String[] {"", " 3", "\n3", "03", "3\n3", "3\0"}).noneMatch(three::accepts);
  }
}
