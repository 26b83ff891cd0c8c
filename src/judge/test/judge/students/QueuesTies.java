package judge.students;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Scanner;

/** 16928: queues a cell again when a way is as short as the best so far. */
public class QueuesTies {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    Map<Integer, Integer> jumps = new HashMap<>();
    for (int n = input.nextInt() + input.nextInt(); n > 0; n--) {
      jumps.put(input.nextInt(), input.nextInt());
    }
    int[] best = new int[101];
    Arrays.fill(best, 2, 101, 99);
    LinkedList<Integer> todo = new LinkedList<>(Arrays.asList(1));
    while (!todo.isEmpty()) {
      int x = todo.pop();
      for (int y = Math.min(100, x + 6); y > x; y--) {
        int z = jumps.getOrDefault(y, y);
        if (best[x] + 1 <= best[z]) {
          best[z] = best[x] + 1;
          todo.add(z);
        }
      }
    }
    System.out.println(best[100]);
  }
}
