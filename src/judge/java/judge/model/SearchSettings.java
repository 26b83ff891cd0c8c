package judge.model;

import java.util.function.ToIntFunction;

/**
 * The policy of a search.
 *
 * @param inputSize measures how much of an input there is to follow by eye
 * @param reportsCoverage whether a pass says how large the inputs were, and what was not tested
 * @param reportsResourceUsage whether a pass warns of a run that is near a limit
 */
public record SearchSettings(
    SearchGoal goal,
    ToIntFunction<String> inputSize,
    boolean reportsCoverage,
    boolean reportsResourceUsage) {}
