package judge.snakes;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toList;
import static judge.snakes.Board.GOAL;
import static judge.snakes.Board.START;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Mistake;
import judge.snakes.Game.Choice;

/** The catalogue for 16928. */
final class Mistakes {
  static final List<Mistake> ALL =
      Arrays.asList(
          createMistake(
              "never-down-a-snake", createVariant(game -> game.onSnake = Choice.NEVER_LAND)),
          createMistake(
              "too-few-sweeps",
              IntStream.rangeClosed(2, 10)
                  .mapToObj(count -> board -> solveBySweeps(board, count, board::getDestination))),
          createMistake(
              "dp-stays-on-jumps",
              Stream.of(
                  board ->
                      solveBySweeps(board, 1, cell -> Math.min(cell, board.getDestination(cell))),
                  board -> solveBySweeps(board, 1, cell -> cell))),
          createMistake("ladders-optional", createVariant(game -> game.onLadder = Choice.EITHER)),
          createMistake("snakes-ignored", createVariant(game -> game.onSnake = Choice.STAY)),
          createMistake(
              "jumps-not-read",
              Stream.of(
                  board ->
                      removeJumps(
                          board,
                          board.snakes.subList(board.snakes.size() - 1, board.snakes.size())),
                  board ->
                      removeJumps(
                          board,
                          board.snakes.subList(
                              Math.min(board.ladders.size(), board.snakes.size()),
                              board.snakes.size())),
                  board ->
                      removeJumps(
                          board,
                          board.ladders.subList(board.ladders.size() - 1, board.ladders.size())),
                  board -> removeJumps(board, board.ladders.subList(0, 1)),
                  board -> removeJumps(board, board.ladders))),
          createMistake(
              "jumps-optional",
              createVariant(game -> {
                game.onLadder = Choice.EITHER;
                game.onSnake = Choice.EITHER;
              })),
          createMistake(
              "stays-if-end-visited",
              createBothRollOrders(
                  game -> game.staysIfEndIsSeen = true,
                  game -> {
                    game.staysIfEndIsSeen = true;
                    game.testsLanding = true;
                    game.marksLanding = true;
                  })),
          createMistake("jump-costs-a-roll", createVariant(game -> game.separateJumpCost = 1)),
          createMistake(
              "jump-waits-in-queue", createBothRollOrders(game -> game.separateJumpCost = 0)),
          createMistake(
              "distance-overwritten",
              createBothRollOrders(
                  game -> solveWithOverwrite(game, true, false),
                  game -> solveWithOverwrite(game, true, true),
                  game -> solveWithOverwrite(game, false, true))),
          createMistake("jump-end-queued-again", createBothStopRules((jumped, late) -> jumped)),
          createMistake(
              "queued-again-at-equal-distance", createBothStopRules((jumped, late) -> late == 0)),
          createMistake(
              "cells-queued-again",
              Stream.of(
                  board -> Repeats.computeAnswer(board, (jumped, late) -> true),
                  board -> Repeats.computeAnswer(board, (jumped, late) -> jumped || late == 0))),
          createMistake("depth-first", createBothRollOrders(game -> game.usesStack = true)),
          createMistake("die-of-five", createVariant(game -> game.dieFaces = 5)),
          createMistake("start-counted", createVariant(game -> game.firstCount = 1)),
          createMistake("start-on-zero", createVariant(game -> game.start = 0)),
          createMistake("furthest-move", Stream.of(Greedy::playFurthestMoves)),
          createMistake(
              "nearest-ladder",
              Stream.of(
                  board -> Greedy.playNearestLadders(board, comparingInt(ladder -> ladder[0])))),
          createMistake(
              "longest-ladder",
              Stream.of(board ->
                  Greedy.playNearestLadders(
                      board, comparingInt(ladder -> ladder[0] - ladder[1])))));

  private Mistakes() {}

  private static Mistake createMistake(String name, Stream<ToIntFunction<Board>> forms) {
    return Mistake.catalogued(
        name,
        forms
            .<ToIntFunction<String>>map(form -> input -> form.applyAsInt(Board.parse(input)))
            .collect(toList()));
  }

  private static Stream<ToIntFunction<Board>> createVariant(Consumer<Game> change) {
    return Stream.of(board -> {
      Game game = new Game();
      change.accept(game);
      return game.simulateGame(board);
    });
  }

  /** For mistakes that depend on whether the die is tried from 1 up or from 6 down. */
  @SafeVarargs
  private static Stream<ToIntFunction<Board>> createBothRollOrders(Consumer<Game>... changes) {
    List<Consumer<Game>> all = new ArrayList<>();
    for (Consumer<Game> change : changes) {
      all.add(change);
      all.add(change.andThen(game -> game.bigRollsFirst = true));
    }
    return all.stream().flatMap(Mistakes::createVariant);
  }

  /** One search stops when it reaches the goal, and the other only when its queue is empty. */
  private static Stream<ToIntFunction<Board>> createBothStopRules(Repeats.Rule rule) {
    return Stream.of(
        board -> Repeats.computeAnswer(board, rule),
        board -> Repeats.computeAnswer(board, rule, GOAL));
  }

  private static int removeJumps(Board board, List<int[]> unread) {
    Board read = new Board();
    for (int[] jump : board.listJumps()) {
      if (!unread.contains(jump)) read.addJump(jump[0], jump[1]);
    }
    return new Game().simulateGame(read);
  }

  private static void solveWithOverwrite(Game game, boolean marksLanding, boolean marksEnd) {
    game.testsLanding = true;
    game.marksLanding = marksLanding;
    game.marksEnd = marksEnd;
    game.stopsAtTheGoal = true;
  }

  /** A DP from left to right, this many times. A roll may also end where the other rule says. */
  private static int solveBySweeps(Board board, int count, IntUnaryOperator otherRule) {
    int[] rolls = new int[GOAL + 1];
    Arrays.fill(rolls, START + 1, GOAL + 1, GOAL);
    for (int sweep = 0; sweep < count; sweep++) {
      for (int cell = START; cell < GOAL; cell++) {
        for (int landing = cell + 1; landing <= Math.min(cell + 6, GOAL); landing++) {
          for (int end : new int[] {board.getDestination(landing), otherRule.applyAsInt(landing)}) {
            rolls[end] = Math.min(rolls[end], rolls[cell] + 1);
          }
        }
      }
    }
    return rolls[GOAL] == GOAL ? Mistake.NO_ANSWER : rolls[GOAL];
  }
}
