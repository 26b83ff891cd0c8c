package judge.repair;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import boj.format.TextFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import judge.report.Patch;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import testkit.CapturedRun;

/** git applies a fix to a file as it was saved, and changes nothing else in it. */
@Tag("verify")
class PatchTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, LF, ~, 뱀", "UTF-8, true, CRLF, '', 뱀", "x-windows-949, false, CRLF, ~, 똠방",
    "x-windows-949, true, LF, ~, 사다리", "ISO-8859-1, false, LF, ~, café ñ à",
        "UTF-8, false, CR, ~, 뱀"
  })
  void keepsEveryOtherByte(Charset charset, boolean bom, String lineBreak, String end, String word)
      throws Exception {
    String wrong = "a = 1 # " + word + "~\f~b = 2 # " + word + "~c = 3 # " + word + end;
    UnaryOperator<String> repair =
        text -> text.replace("a = 1", "a = 0").replace("c = 3", "d = 4~c = 5");
    Function<String, byte[]> saved =
        text -> {
          byte[] body =
              text.replace("~", lineBreak.replace("CR", "\r").replace("LF", "\n"))
                  .getBytes(charset);
          return ((bom ? "\u00EF\u00BB\u00BF" : "") + new String(body, ISO_8859_1))
              .getBytes(ISO_8859_1);
        };
    Path file = Files.write(directory.resolve("my sol.py"), saved.apply(wrong));
    TextFile read = new TextFile(file.toString());
    Fix fix =
        new Fix(read, repair.apply(read.text.replaceAll("\r\n?", "\n")).replace('~', '\n'), 1);
    Files.write(directory.resolve("fix.patch"), Patch.of("my sol.py", fix).get());
    ProcessBuilder git =
        new ProcessBuilder("git", "-c", "core.autocrlf=false", "apply", "fix.patch")
            .directory(directory.toFile());
    assertThat(CapturedRun.ofProcess(git, "", true, 60).status).isZero();
    assertThat(file).hasBinaryContent(saved.apply(repair.apply(wrong)));
    assertThat(fix.formatHunks()).containsOnlyKeys(1, 4);
  }
}
