package judge.boundary;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CorridorTest {
  @Test
  void drawsEnclosedCorridorWithOneExit() {
    Corridor.Grid grid = Corridor.Grid.find("5 6\n" + "......\n".repeat(5)).orElseThrow();
    assertThat(new Corridor(".", "#", "J", ".", true).drawOn(grid))
        .isEqualTo("5 6\n######\n#J...#\n####.#\n#....#\n#.####\n");
  }

  @Test
  void drawsCorridorFromCornerToCornerWithSpaces() {
    Corridor.Grid grid = Corridor.Grid.find("5\n" + "0 0 0 0 0\n".repeat(5)).orElseThrow();
    assertThat(new Corridor("1", "0", "2", "3", false).drawOn(grid))
        .isEqualTo("5\n2 1 1 1 1\n0 0 0 0 1\n1 1 1 1 1\n1 0 0 0 0\n1 1 1 1 3\n");
  }

  @Test
  void findsNoGridInEdgeList() {
    assertThat(Corridor.Grid.find("9 9\n" + "1 2 3\n".repeat(9))).isEmpty();
  }
}
