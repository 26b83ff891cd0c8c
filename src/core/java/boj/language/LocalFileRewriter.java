package boj.language;

/** The usual ways to read the input from a file, and what reads stdin instead. */
public final class LocalFileRewriter {
  /** Stands for a deleted line. It is white space in every language, and keeps the line numbers. */
  public static final String DELETED = "\f";

  private static final String REDIRECT =
      "(?:System\\.setIn\\(.*\\);|(?:std::)?freopen(?:_s)?\\(.*stdin\\s*\\);)";
  private static final String PYTHON_REDIRECT = "(?:sys\\.)?stdin *= *open\\((?!0).*\\)";
  private static final String ARGUMENTS = "\\((?:[^()\\n]|\\([^()\\n]*\\))*\\)";
  private static final String[][] REWRITES = {
    {"(?m)(?<![)\\s]|else)(\\s*\\n)[ \\t]*" + REDIRECT + "(?: *//.*| *)$", "$1" + DELETED},
    {"(?m)^([^/\\n]*?)" + REDIRECT, "$1{}"},
    {"(?m)^" + PYTHON_REDIRECT + "(?: *#.*| *)$", DELETED},
    {"(?m)^([^#\\n]*?)" + PYTHON_REDIRECT, "$1pass"},
    {
      "(?m)^([^#\\n]*?)(?<![\\w.])open(?=[^\\n]*['\"])(?!\\(\\s*([01]\\b|.?/dev/|sys\\.std))"
          + ARGUMENTS,
      "$1open(0)"
    },
    {
      "new ((?:java\\.io\\.)?)FileReader(?!\\(FileD)" + ARGUMENTS,
      "new $1InputStreamReader(System.in)"
    },
    {"new (?:java\\.io\\.)?File(?:InputStream)?(?!\\(FileD)" + ARGUMENTS, "System.in"},
    {"\\breadFileSync(?!\\(\\s*0|[^\\n]*dev/stdin)" + ARGUMENTS, "readFileSync(0, 'utf8')"},
    {"\\bfopen(?=\\([^()\\n]*\"r)" + ARGUMENTS, "stdin"},
    {"((?:std::)?)ifstream (\\w+) *" + ARGUMENTS, "$1istream& $2 = $1cin"}
  };

  private LocalFileRewriter() {}

  public static String replaceFileInput(String source) {
    for (String[] rewrite : REWRITES) source = source.replaceAll(rewrite[0], rewrite[1]);
    return source;
  }
}
