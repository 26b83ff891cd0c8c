package judge.students;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

/** 16928: tests "visited" before the jump and sets it after. */
public class TestsTheLanding {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int lines = sc.nextInt() + sc.nextInt();
    int[] warp = new int[101];
    for (int i = 0; i < lines; i++) warp[sc.nextInt()] = sc.nextInt();
    boolean[] visited = new boolean[101];
    Queue<int[]> q = new ArrayDeque<>();
    q.add(new int[] {1, 0});
    while (q.peek()[0] != 100) {
      int[] now = q.poll();
      for (int dice = 1; dice <= 6; dice++) {
        int pos = now[0] + dice;
        if (pos > 100 || visited[pos]) continue;
        if (warp[pos] != 0) pos = warp[pos];
        visited[pos] = true;
        q.add(new int[] {pos, now[1] + 1});
      }
    }
    System.out.println(q.peek()[1]);
  }
}
