package judge;

import java.util.SplittableRandom;
import java.util.function.Function;

/** Makes valid inputs of one kind. */
public final class Generator {
  /** Is told how many inputs came before, so that it can go through a list and miss nothing. */
  public interface Recipe {
    String make(SplittableRandom random, int turn);
  }

  public final String name;
  private final Recipe recipe;

  public Generator(String name, Function<SplittableRandom, String> recipe) {
    this((random, turn) -> recipe.apply(random), name);
  }

  private Generator(Recipe recipe, String name) {
    this.name = name;
    this.recipe = recipe;
  }

  public static Generator byTurns(String name, Recipe recipe) {
    return new Generator(recipe, name);
  }

  public String generate(SplittableRandom random) {
    return generate(random, random.nextInt(Integer.MAX_VALUE));
  }

  String generate(SplittableRandom random, int turn) {
    return recipe.make(random, turn);
  }
}
