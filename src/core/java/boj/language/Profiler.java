package boj.language;

import java.util.regex.Pattern;

/**
 * How to sample a program's stack.
 *
 * @param builder starts the program so that it writes samples on stderr
 * @param samplePattern matches one sample; its group is the innermost line of the user's file
 */
public record Profiler(ProcessBuilder builder, Pattern samplePattern) {}
