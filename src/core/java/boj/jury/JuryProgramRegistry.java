package boj.jury;

import boj.format.ProgramRole;
import boj.format.ResourceLimits;
import boj.format.SourceType;
import boj.format.Testlib;
import boj.format.TextFile;
import boj.i18n.JudgeException;
import boj.i18n.Message;
import boj.language.BuildCache;
import boj.language.CompileException;
import boj.language.DiskCache;
import boj.language.Executable;
import boj.process.ProcessRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;

/** Builds a directory's programs side by side. */
public final class JuryProgramRegistry implements AutoCloseable {
  /** A brute force may take far longer than the problem allows. Past this it is taken to hang. */
  private static final int MIN_MILLIS = 20_000;

  private static final int MIN_MB = 2048;

  /** The first reason for each program that could not be used, by its name. */
  public final Map<String, Message> skipped = new ConcurrentHashMap<>();

  private final ProblemPackage directory;
  private final BuildCache cache;
  private final ResourceLimits limits;
  private final Queue<JuryProgram> all = new ConcurrentLinkedQueue<>();
  private final ExecutorService builders = Executors.newFixedThreadPool(ProcessRunner.PARALLELISM);

  public JuryProgramRegistry(ProblemPackage directory, DiskCache diskCache) {
    this.directory = directory;
    cache = new BuildCache(diskCache);
    ResourceLimits widest = directory.limits.forPython();
    limits =
        new ResourceLimits(
            Math.max(MIN_MILLIS, widest.millis),
            Math.max(MIN_MB, directory.limits.memoryMb),
            widest.outputKib);
  }

  /** Each is built when it is first needed. */
  public List<JuryProgram> registerRole(ProgramRole role) throws IOException {
    List<JuryProgram> helpers = new ArrayList<>();
    for (Path file : directory.listPrograms(role)) {
      helpers.add(
          registerProgram(
              directory.getLabel(file), file, into -> build(file, text -> text, false, into)));
    }
    return helpers;
  }

  public JuryProgram createSanitizedVariant(JuryProgram juryProgram) throws IOException {
    return registerProgram(
        juryProgram.name,
        juryProgram.file,
        into -> build(juryProgram.file, text -> text, true, into));
  }

  /**
   * Returns {@code original} built from its transformed source, beside {@code headers} by file
   * name.
   */
  public JuryProgram createVariant(
      JuryProgram original, UnaryOperator<String> transformation, Map<String, String> headers)
      throws IOException {
    return registerProgram(
        original.name,
        original.file,
        into -> {
          for (Map.Entry<String, String> header : headers.entrySet()) {
            Files.writeString(into.resolve(header.getKey()), header.getValue());
          }
          return build(original.file, transformation, false, into);
        });
  }

  private JuryProgram registerProgram(String name, Path file, JuryProgram.Builder builder)
      throws IOException {
    JuryProgram juryProgram = new JuryProgram(name, file, builder, builders);
    all.add(juryProgram);
    return juryProgram;
  }

  private Executable build(Path file, UnaryOperator<String> change, boolean sanitized, Path into)
      throws CompileException, IOException, InterruptedException {
    if (!SourceType.isSupported(ProblemPackage.getFileName(file))) {
      throw new JudgeException("jury.language");
    }
    TextFile source = new TextFile(file.toString());
    source = source.withText(change.apply(source.text));
    List<Path> dataFiles = new ArrayList<>();
    for (Path used : directory.findDependencies(file, source.text)) {
      Path name =
          used.endsWith(Testlib.HEADER) ? used.getFileName() : file.getParent().relativize(used);
      Files.createDirectories(into.resolve(name).getParent());
      if (ProblemPackage.isSourceOrHeader(used)) {
        Files.writeString(into.resolve(name), TextFile.readNormalized(used));
      } else {
        Files.copy(used, into.resolve(name));
        dataFiles.add(name);
      }
    }
    Executable program = cache.build(source, limits, into, sanitized);
    if (directory.metadata.requiresPyPy(source.name)) {
      program = program.buildForPyPy(into).orElse(program);
    }
    program.dataFiles = dataFiles;
    return program;
  }

  public boolean isUsable(JuryProgram juryProgram) throws InterruptedException {
    Optional<Message> error = juryProgram.awaitBuildError();
    error.ifPresent(reason -> skipped.putIfAbsent(juryProgram.name, reason));
    return error.isEmpty();
  }

  /** Each is built only if those before it cannot be. */
  public Optional<JuryProgram> findFirstUsable(List<JuryProgram> candidates)
      throws InterruptedException {
    for (JuryProgram juryProgram : candidates) {
      if (isUsable(juryProgram)) return Optional.of(juryProgram);
    }
    return Optional.empty();
  }

  @Override
  public void close() {
    builders.shutdownNow();
    all.forEach(JuryProgram::close);
  }

  public void stopIdleWorkers() {
    all.forEach(JuryProgram::stopIdleWorkers);
  }
}
