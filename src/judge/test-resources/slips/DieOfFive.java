import java.util.*;

public class Main {
    static int[] board = new int[101];
    static int[] dist = new int[101];
    static boolean[] visited = new boolean[101];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        for (int i = 1; i <= 100; i++) {
            board[i] = i;
        }
        for (int i = 0; i < n + m; i++) {
            int x = sc.nextInt();
            int y = sc.nextInt();
            board[x] = y;
        }
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        visited[1] = true;
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int d = 1; d < 6; d++) {
                int next = cur + d;
                if (next > 100) {
                    continue;
                }
                int dest = board[next];
                if (!visited[dest]) {
                    visited[dest] = true;
                    dist[dest] = dist[cur] + 1;
                    q.add(dest);
                }
            }
        }
        System.out.println(dist[100]);
    }
}
