package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;
import java.util.StringTokenizer;

/** 16928: marks the cell that the die lands on, and never checks the end of its jump. */
public class MarksTheLanding {
  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer st = new StringTokenizer(br.readLine());
    int total = Integer.parseInt(st.nextToken()) + Integer.parseInt(st.nextToken());
    int[] board = new int[101];
    while (total-- > 0) {
      st = new StringTokenizer(br.readLine());
      board[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
    }
    int[] count = new int[101];
    boolean[] visited = new boolean[101];
    Queue<Integer> q = new LinkedList<>();
    q.add(1);
    while (q.peek() != 100) {
      int cur = q.poll();
      for (int next = cur + 1; next <= cur + 6; next++) {
        if (next > 100 || visited[next]) continue;
        visited[next] = true;
        int dest = board[next] == 0 ? next : board[next];
        count[dest] = count[cur] + 1;
        q.add(dest);
      }
    }
    System.out.println(count[100]);
  }
}
