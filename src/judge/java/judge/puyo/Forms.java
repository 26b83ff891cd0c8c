package judge.puyo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import judge.Mistake;
import judge.puyo.Game.Scan;

/** The ways in which people write one mistake, each as a change to the rules of a game. */
final class Forms {
  private final List<Consumer<Game>> changes = new ArrayList<>();

  @SafeVarargs
  Forms(Consumer<Game>... changes) {
    for (Consumer<Game> change : changes) this.changes.add(change);
  }

  Forms addVariant(Consumer<Game> change) {
    changes.add(change);
    return this;
  }

  /** Returns each form once for each choice. */
  <T> Forms combineVariants(List<T> readSpecs, BiConsumer<Game, T> choose) {
    Forms all = new Forms();
    for (T readSpec : readSpecs) {
      for (Consumer<Game> change : changes) {
        all.changes.add(change.andThen(game -> choose.accept(game, readSpec)));
      }
    }
    return all;
  }

  Forms forEachScanOrder() {
    return combineVariants(Arrays.asList(Scan.values()), (game, scan) -> game.scan = scan);
  }

  Forms withSteps(String orders) {
    return combineVariants(Arrays.asList(orders.split(" ")), (game, steps) -> game.steps = steps);
  }

  Mistake toMistake(String name) {
    List<ToIntFunction<String>> solvers = new ArrayList<>();
    for (Consumer<Game> change : changes) {
      solvers.add(input -> {
        Game game = new Game();
        change.accept(game);
        return game.simulateGame(Board.parse(input));
      });
    }
    return Mistake.catalogued(name, solvers);
  }
}
