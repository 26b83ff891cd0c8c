package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

/** 16928, not in the catalogue: its reading loop runs from 1 to below N + M. */
public class SkipsLastSnake {
  static int[] readPair(BufferedReader br) throws IOException {
    String[] s = br.readLine().split(" ");
    return new int[] {Integer.parseInt(s[0]), Integer.parseInt(s[1])};
  }

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int[] size = readPair(br);
    int[] move = new int[101];
    for (int i = 1; i < size[0] + size[1]; i++) {
      int[] p = readPair(br);
      move[p[0]] = p[1] - p[0];
    }
    boolean[] check = new boolean[101];
    ArrayDeque<int[]> dq = new ArrayDeque<>();
    for (int[] node = {1, 0}; ; node = dq.poll()) {
      if (node[0] == 100) {
        System.out.println(node[1]);
        break;
      }
      for (int x = node[0] + 1; x <= Math.min(100, node[0] + 6); x++) {
        if (!check[x]) dq.add(new int[] {x + move[x], node[1] + 1});
        check[x] = true;
      }
    }
  }
}
