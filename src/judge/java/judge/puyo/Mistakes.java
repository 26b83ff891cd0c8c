package judge.puyo;

import static judge.puyo.Board.HEIGHT;
import static judge.puyo.Board.WIDTH;

import java.util.Arrays;
import java.util.List;
import judge.Mistake;
import judge.puyo.Board.Cells;

/** The catalogue for 11559. Here x counts columns from the left, and y rows from the floor. */
final class Mistakes {
  private static final int TOP = HEIGHT - 1;

  /** The orders in which people list the four directions. */
  private static final String USUAL_STEPS = "UDLR DURL RLDU RLUD LRUD LRDU URDL RDLU DRUL";

  static final List<Mistake> ALL =
      Arrays.asList(
          new Forms(
                  game -> game.chainsFor = String::length,
                  game -> {
                    game.chainsFor = String::length;
                    game.afterGroup = Game::applyGravity;
                  })
              .toMistake("chain-per-group"),
          new Forms(game -> game.chainsFor = colours -> (int) colours.chars().distinct().count())
              .toMistake("chain-per-colour"),
          new Forms(game -> game.firstCount = 1).toMistake("one-chain-too-many"),
          new Forms(
                  game -> {
                    game.afterGroup = Game::applyGravity;
                    game.marksLastOneSearch = true;
                  },
                  game -> game.afterGroup = Game::applyGravity)
              .forEachScanOrder()
              .toMistake("gravity-after-each-group"),
          // In Python an inner "for i, j in ..." leaves the scan's own i and j at its last cell.
          new Forms(
                  game -> game.scanJumpsTo = group -> new int[] {WIDTH - 1, 0},
                  game -> game.scanJumpsTo = group -> group.get(group.size() - 1))
              .withSteps("UDLR RLDU")
              .forEachScanOrder()
              .toMistake("scan-skips-cells"),
          new Forms(game -> game.pops = size -> size == 4).toMistake("exactly-four-pop"),
          new Forms(game -> game.pops = size -> size >= 3).toMistake("three-pop"),
          new Forms(game -> game.pops = size -> true, game -> game.pops = size -> size >= 2)
              .toMistake("small-groups-pop"),
          new Forms(game -> game.pops = size -> size > 4).toMistake("five-needed"),
          new Forms(game -> game.searchLimit = 4)
              .forEachScanOrder()
              .toMistake("search-stops-at-four"),
          new Forms(game -> game.steps += "1379").toMistake("diagonals-join"),
          new Forms(game -> {}, game -> game.marksLastOneSearch = true)
              .withSteps("DLR ULR UDR UDL DR")
              .toMistake("direction-missed"),
          new Forms(
                  game -> game.stepsAddUp = true,
                  game -> {
                    game.stepsAddUp = true;
                    game.marksLastOneSearch = true;
                  })
              .withSteps(USUAL_STEPS)
              .toMistake("steps-add-up"),
          new Forms(
                  game -> game.sizeIsDepth = true,
                  game -> {
                    game.sizeIsDepth = true;
                    game.marksLastOneSearch = true;
                  })
              .forEachScanOrder()
              .toMistake("depth-as-size"),
          new Forms(
                  game -> game.gravity = column -> column.replaceFirst("\\.", ""),
                  game -> game.gravity = column -> Falls.limitFallDistance(1, column))
              .toMistake("fall-one-cell"),
          new Forms(game -> {})
              .combineVariants(
                  Arrays.asList(2, 3, 4, 5, 6, 8, 10),
                  (game, max) -> game.gravity = column -> Falls.limitFallDistance(max, column))
              .toMistake("fall-too-short"),
          new Forms(game -> game.gravity = column -> column.replaceFirst("\\.+", ""))
              .toMistake("first-gap-only"),
          new Forms(game -> game.shiftsAsFound = true)
              .withSteps(USUAL_STEPS)
              .toMistake("shifts-as-found"),
          new Forms(
                  game -> game.columnFalls = x -> x > 0,
                  game -> game.columnFalls = x -> x < WIDTH - 1)
              .toMistake("column-never-falls"),
          new Forms(game -> game.keepsMarks = true).toMistake("marks-survive"),
          new Forms(game -> game.gravity = Falls::compactBelowTopRow)
              .toMistake("top-row-never-falls"),
          new Forms(
                  game -> game.gravity = Falls::duplicateTopRow,
                  game -> game.gravity = Falls::preserveTopRow)
              .combineVariants(
                  Arrays.asList(HEIGHT, TOP), (game, rows) -> game.clears = (x, y) -> y < rows)
              .addVariant(game -> game.clears = (x, y) -> y < TOP)
              .toMistake("top-row-not-cleared"),
          createMissedEdgeVariant((x, y) -> y < TOP).toMistake("top-row-missed"),
          createMissedEdgeVariant((x, y) -> y > 0)
              .addVariant(game -> game.searchStarts = (x, y) -> y > 0)
              .toMistake("bottom-row-missed"),
          createMissedEdgeVariant((x, y) -> x > 0)
              .addVariant(game -> game.searchStarts = (x, y) -> x > 0)
              .toMistake("left-column-missed"),
          createMissedEdgeVariant((x, y) -> x < WIDTH - 1)
              .addVariant(game -> game.searchStarts = (x, y) -> x < WIDTH - 1)
              .toMistake("right-column-missed"),
          new Forms(game -> game.searchEnters = (x, y) -> x > 0 && y < TOP)
              .toMistake("top-and-left-missed"),
          new Forms(game -> game.searchStarts = (x, y) -> y < TOP).toMistake("no-start-in-top-row"),
          // In Python, index -1 is the last column or the last row, which is the floor.
          new Forms(
                  game ->
                      game.wrap = cell -> new int[] {cell[0] < 0 ? WIDTH - 1 : cell[0], cell[1]},
                  game -> game.wrap = cell -> new int[] {cell[0], cell[1] % HEIGHT},
                  game ->
                      game.wrap =
                          cell -> new int[] {cell[0] < 0 ? WIDTH - 1 : cell[0], cell[1] % HEIGHT},
                  game -> game.wrap = cell -> new int[] {Math.floorMod(cell[0], WIDTH), cell[1]},
                  game -> game.wrap = Mistakes::wrapIntoNextRow,
                  game -> game.wrap = cell -> cell[0] < 0 ? cell : wrapIntoNextRow(cell))
              .combineVariants(
                  Arrays.asList(false, true), (game, afresh) -> game.marksLastOneSearch = afresh)
              .toMistake("edges-wrap"),
          new Forms(game -> game.gravity = Falls::reverseColumn).toMistake("fall-reverses"),
          new Forms(
                  game -> game.gravity = Falls::dropStationaryPuyos,
                  game -> game.gravity = Falls::keepOnlyHighestPuyo)
              .toMistake("fall-loses-puyos"),
          new Forms(
                  game -> game.gravity = Falls::compactFromTop,
                  game -> game.gravity = Falls::compactOntoOldTop,
                  game -> game.gravity = Falls::compactAboveFloor)
              .toMistake("fall-strands-puyos"),
          new Forms(game -> game.joinsAnyColour = true).toMistake("colours-not-compared"),
          new Forms(game -> game.keepsSmallGroups = true).toMistake("small-groups-leak"),
          new Forms(game -> game.missedColour = 'P', game -> game.missedColour = 'B')
              .toMistake("colour-missed"));

  private Mistakes() {}

  private static Forms createMissedEdgeVariant(Cells inside) {
    return new Forms(
        game -> game.searchEnters = inside,
        game -> {
          game.searchEnters = inside;
          game.searchStarts = inside;
        });
  }

  /** In one flat array, the cell after a row's last is the first of the row below. */
  private static int[] wrapIntoNextRow(int[] cell) {
    return new int[] {Math.floorMod(cell[0], WIDTH), cell[1] - Math.floorDiv(cell[0], WIDTH)};
  }
}
