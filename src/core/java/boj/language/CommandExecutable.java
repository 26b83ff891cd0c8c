package boj.language;

import boj.format.ResourceLimits;
import boj.format.Text;
import boj.i18n.JudgeException;
import boj.process.ProcessResult;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Any command, which the system's shell runs in the user's own directory. */
public final class CommandExecutable extends Executable {
  /** What sh, and then cmd, return for a command that is missing or cannot be run. */
  private static final List<Integer> NOT_STARTED = Arrays.asList(126, 127, 9009);

  private static final Pattern MISSING =
      Pattern.compile(
          "(?im)^.*(no such file|can.?t open|not f[io]u?nd|unable to access|ClassNotFound|액세스할 수 없).*");
  private static final boolean GNU_TIME =
      new File("/usr/bin/time").canExecute() && new File("/lib64").exists();

  private final String command;

  /** The language is unknown, so it gets the widest of BOJ's limits, which are PyPy's. */
  public CommandExecutable(String command, ResourceLimits stated) {
    super(null, stated.forPython().forPyPy());
    this.command = command;
  }

  @Override
  public ProcessBuilder createProcessBuilder(int memoryMb) {
    ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", command);
    if (GNU_TIME) {
      shell
          .command()
          .addAll(0, Arrays.asList("/usr/bin/time", "-qf", ProcessResult.PEAK_PREFIX + "%M"));
    }
    if (ToolInvocation.WINDOWS) {
      // As an argument, its quotes would be mangled on the way. Call reads the status late.
      shell.command("cmd", "/d", "/s", "/c", "%CHECKER_COMMAND% & call exit %^ERRORLEVEL%");
      shell.environment().put("CHECKER_COMMAND", command);
    }
    shell.environment().remove("PYTHONUNBUFFERED");
    return shell.directory(new File("").getAbsoluteFile());
  }

  @Override
  public Crash parseCrash(int status, String stdout, String stderr) throws JudgeException {
    if (status != 0 && stdout.isEmpty()) requireStarted(status, stderr);
    return Crash.ofSignal(status, stderr);
  }

  /**
   * Throws if the shell, an interpreter or a compiler reports that a file named in the command is
   * missing.
   */
  private void requireStarted(int status, String stderr) throws JudgeException {
    if (NOT_STARTED.contains(status)) throw new JudgeException("error.no-command", command);
    List<String> words = Arrays.asList(command.split("[\\s\"'/\\\\]+"));
    for (Matcher line = MISSING.matcher(stderr); line.find(); ) {
      for (String word : line.group().split("[\\s\"'/\\\\:]+")) {
        if (word.matches(".+\\.\\p{Alpha}+|[A-Z].*") && words.lastIndexOf(word) > 0) {
          throw new JudgeException(
              "error.command", command, Text.abbreviateMiddle(line.group(), 100));
        }
      }
    }
  }

  /** The command may compile the solution first. */
  @Override
  public int getStartupMillis() {
    return 1000;
  }
}
