package judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import boj.format.TextFile;
import boj.i18n.JudgeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import judge.Case;

/** Writes a case as .in and .out, and its picture as .svg. */
public final class CounterexampleWriter {
  private CounterexampleWriter() {}

  /** Takes the first number after the stem whose files are free or the same. Returns the .in. */
  public static Path saveCase(Case c, Optional<String> picture, String directoryName, String stem)
      throws JudgeException {
    Map<String, byte[]> contents = new TreeMap<>();
    contents.put(".in", c.input.getBytes(UTF_8));
    if (c.expected != null) contents.put(".out", (c.expected + "\n").getBytes(UTF_8));
    picture.ifPresent(svg -> contents.put(".svg", svg.getBytes(UTF_8)));
    return write(contents, directoryName, stem);
  }

  public static Path savePatch(byte[] patch, String directoryName, String stem)
      throws JudgeException {
    return write(Map.of(".patch", patch), directoryName, stem);
  }

  private static Path write(Map<String, byte[]> contents, String directoryName, String stem)
      throws JudgeException {
    Path directory = TextFile.resolvePath(directoryName);
    List<Path> created = new ArrayList<>();
    try {
      if (!Files.isDirectory(directory)) Files.createDirectories(directory);
      int number = 1;
      while (isTaken(directory, stem + "-" + number, contents)) number++;
      for (Map.Entry<String, byte[]> content : contents.entrySet()) {
        Path file = directory.resolve(stem + "-" + number + content.getKey());
        if (!Files.exists(file)) {
          created.add(Files.createFile(file));
          Files.write(file, content.getValue());
        }
      }
      return directory.resolve(stem + "-" + number + contents.keySet().iterator().next());
    } catch (IOException | InvalidPathException e) {
      created.forEach(file -> file.toFile().delete()); // A full disk must not leave half a case.
      throw new JudgeException("error.save", directoryName);
    }
  }

  private static boolean isTaken(Path directory, String stem, Map<String, byte[]> contents)
      throws IOException {
    for (Map.Entry<String, byte[]> content : contents.entrySet()) {
      Path file = directory.resolve(stem + content.getKey());
      if (!Files.exists(file)) continue;
      if (!Files.isRegularFile(file)) return true;
      if (!Arrays.equals(Files.readAllBytes(file), content.getValue())) return true;
    }
    return false;
  }
}
