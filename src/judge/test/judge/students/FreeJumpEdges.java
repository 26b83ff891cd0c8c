package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** 16928: Floyd-Warshall with each jump as one more edge, which a player need not take. */
public class FreeJumpEdges {
  public static void main(String[] args) throws IOException {
    int[][] d = new int[101][101];
    for (int a = 1; a <= 100; a++) {
      for (int b = 1; b <= 100; b++) d[a][b] = b > a && b <= a + 6 ? 1 : 999;
    }
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    br.readLine();
    for (String line = br.readLine(); line != null; line = br.readLine()) {
      String[] pair = line.split(" ");
      d[Integer.parseInt(pair[0])][Integer.parseInt(pair[1])] = 0;
    }
    for (int k = 1; k <= 100; k++) {
      for (int a = 1; a <= 100; a++) {
        for (int b = 1; b <= 100; b++) d[a][b] = Math.min(d[a][b], d[a][k] + d[k][b]);
      }
    }
    System.out.println(d[1][100]);
  }
}
