package judge.model;

import java.nio.file.Path;
import java.util.function.Predicate;

/**
 * Recognizes a problem's submissions in a directory.
 *
 * @param title tests whether the name of a file or directory has the problem's title
 * @param juryFile tests whether a file is one of the problem's own programs
 */
public record SubmissionFilter(Predicate<String> title, Predicate<Path> juryFile) {}
