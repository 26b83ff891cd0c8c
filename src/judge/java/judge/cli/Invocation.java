package judge.cli;

import boj.format.RepositoryLayout;
import boj.language.DiskCache;
import java.io.InputStream;
import java.time.InstantSource;
import judge.report.ConsoleWriter;

/** The options and the surroundings of one run of judge.jar. */
record Invocation(
    Options options,
    InputStream stdin,
    ConsoleWriter console,
    RepositoryLayout layout,
    DiskCache cache,
    InstantSource clock) {}
