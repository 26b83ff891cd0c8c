package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/** 11559: adds one to the answer for every group. */
public class CountsGroups {
  static char[][] map = new char[12][];
  static boolean[][] visited;

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    for (int i = 0; i < 12; i++) map[i] = br.readLine().toCharArray();
    int answer = 0;
    int before = -1;
    while (before != answer) {
      before = answer;
      visited = new boolean[12][6];
      for (int i = 0; i < 72; i++) {
        List<int[]> list = new ArrayList<>();
        if (map[i / 6][i % 6] != '.') dfs(i / 6, i % 6, map[i / 6][i % 6], list);
        if (list.size() < 4) continue;
        for (int[] p : list) map[p[0]][p[1]] = '.';
        answer++;
      }
      for (int t = 0; t < 12; t++) down();
    }
    System.out.println(answer);
  }

  static void dfs(int r, int c, char color, List<int[]> list) {
    if (r < 0 || c < 0 || r > 11 || c > 5 || visited[r][c] || map[r][c] != color) return;
    visited[r][c] = true;
    list.add(new int[] {r, c});
    dfs(r + 1, c, color, list);
    dfs(r - 1, c, color, list);
    dfs(r, c + 1, color, list);
    dfs(r, c - 1, color, list);
  }

  static void down() {
    for (int r = 11; r > 0; r--) {
      for (int c = 0; c < 6; c++) {
        if (map[r][c] != '.') continue;
        map[r][c] = map[r - 1][c];
        map[r - 1][c] = '.';
      }
    }
  }
}
