package judge.students;

import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

/** 11559: lets puyos fall as soon as one group has popped. */
public class DropsInsideScan {
  static int[] dx = {0, 0, 1, -1};
  static int[] dy = {1, -1, 0, 0};
  static char[][] field = new char[12][6];

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    for (int i = 0; i < 12; i++) field[i] = sc.next().toCharArray();
    int count = 0;
    while (true) {
      boolean flag = false;
      for (int i = 0; i < 12; i++) {
        for (int j = 0; j < 6; j++) {
          if (field[i][j] != '.' && bfs(i, j)) flag = true;
        }
      }
      if (!flag) break;
      count++;
    }
    System.out.print(count);
  }

  static boolean bfs(int x, int y) {
    List<Integer> found = new ArrayList<>();
    Queue<Integer> q = new LinkedList<>();
    q.offer(x * 10 + y);
    while (!q.isEmpty()) {
      Integer now = q.poll();
      if (found.contains(now)) continue;
      found.add(now);
      for (int d = 0; d < 4; d++) {
        int nx = now / 10 + dx[d];
        int ny = now % 10 + dy[d];
        if (nx < 0 || ny < 0 || nx >= 12 || ny >= 6) continue;
        if (field[nx][ny] == field[x][y]) q.offer(nx * 10 + ny);
      }
    }
    if (found.size() < 4) return false;
    for (int p : found) field[p / 10][p % 10] = '.';
    for (int j = 0; j < 6; j++) {
      Queue<Character> left = new LinkedList<>();
      for (int i = 11; i >= 0; i--) {
        if (field[i][j] != '.') left.offer(field[i][j]);
      }
      for (int i = 11; i >= 0; i--) field[i][j] = left.isEmpty() ? '.' : left.poll();
    }
    return true;
  }
}
