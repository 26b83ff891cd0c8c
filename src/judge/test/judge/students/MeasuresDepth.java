package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** 11559: pops a group only when the recursion gets four deep. */
public class MeasuresDepth {
  static final int[][] DIR = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  static char[][] arr = new char[12][];
  static int[][] mark;
  static boolean[] boom;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    for (int y = 0; y < 12; y++) arr[y] = in.readLine().toCharArray();
    int result = 0;
    while (turn()) result++;
    System.out.println(result);
  }

  static boolean turn() {
    mark = new int[12][6];
    boom = new boolean[73];
    boolean any = false;
    for (int id = 1; id <= 72; id++) {
      int y = (id - 1) / 6;
      int x = (id - 1) % 6;
      if (arr[y][x] != '.' && mark[y][x] == 0) go(y, x, id, 1);
      any |= boom[id];
    }
    for (int y = 0; y < 12; y++) {
      for (int x = 0; x < 6; x++) {
        if (!boom[mark[y][x]]) continue;
        for (int k = y; k > 0; k--) arr[k][x] = arr[k - 1][x];
        arr[0][x] = '.';
      }
    }
    return any;
  }

  static void go(int y, int x, int id, int cnt) {
    mark[y][x] = id;
    if (cnt >= 4) boom[id] = true;
    for (int[] d : DIR) {
      int ny = y + d[0];
      int nx = x + d[1];
      boolean inRange = 0 <= ny && ny < 12 && 0 <= nx && nx < 6;
      if (inRange && mark[ny][nx] == 0 && arr[ny][nx] == arr[y][x]) go(ny, nx, id, cnt + 1);
    }
  }
}
