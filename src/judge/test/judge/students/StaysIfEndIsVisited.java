package judge.students;

import java.util.Scanner;

/** 16928: takes a jump only if its end is new, and marks the start as well. */
public class StaysIfEndIsVisited {
  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int count = s.nextInt() + s.nextInt();
    int[] portal = new int[101];
    while (count-- > 0) portal[s.nextInt()] = s.nextInt();
    int[] turn = new int[101];
    int[] queue = new int[200];
    int rear = 1;
    queue[0] = 1;
    turn[1] = 1;
    for (int front = 0; front < rear; front++) {
      int at = queue[front];
      for (int to = at + 1; to < at + 7 && to < 101; to++) {
        if (turn[to] > 0) continue;
        turn[to] = turn[at] + 1;
        boolean jump = portal[to] > 0 && turn[portal[to]] == 0;
        if (jump) turn[portal[to]] = turn[to];
        queue[rear++] = jump ? portal[to] : to;
      }
    }
    System.out.println(turn[100] - 1);
  }
}
