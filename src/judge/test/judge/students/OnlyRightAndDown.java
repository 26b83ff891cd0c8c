package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** 11559: the scan starts top left, so it looks only right and down. */
public class OnlyRightAndDown {
  static char[][] g = new char[13][7];

  public static void main(String[] args) throws IOException {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (int i = 0; i < 12; i++) input.readLine().getChars(0, 6, g[i], 0);
    int ans = -1;
    for (boolean changed = true; changed; ans++) {
      changed = false;
      for (int i = 0; i < 12; i++) {
        for (int j = 0; j < 6; j++) {
          char c = g[i][j];
          if (c == '.') continue;
          boolean big = fill(i, j, c, '#') >= 4;
          fill(i, j, '#', big ? '.' : c);
          changed |= big;
        }
      }
      gravity();
    }
    System.out.println(ans);
  }

  static int fill(int i, int j, char from, char to) {
    if (g[i][j] != from) return 0;
    g[i][j] = to;
    return 1 + fill(i + 1, j, from, to) + fill(i, j + 1, from, to);
  }

  static void gravity() {
    for (int j = 0; j < 6; j++) {
      String column = "............";
      for (int i = 0; i < 12; i++) column += g[i][j] == '.' ? "" : g[i][j];
      for (int i = 0; i < 12; i++) g[i][j] = column.charAt(column.length() - 12 + i);
    }
  }
}
