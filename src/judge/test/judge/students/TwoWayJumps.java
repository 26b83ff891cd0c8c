package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** 16928, not in the catalogue: stores each jump in both directions, as for an undirected graph. */
public class TwoWayJumps {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String[] nm = in.readLine().split(" ");
    Map<Integer, Integer> link = new HashMap<>();
    for (int i = 0; i < Integer.parseInt(nm[0]) + Integer.parseInt(nm[1]); i++) {
      String[] xy = in.readLine().split(" ");
      link.put(Integer.valueOf(xy[0]), Integer.valueOf(xy[1]));
      link.put(Integer.valueOf(xy[1]), Integer.valueOf(xy[0]));
    }
    Set<Integer> now = new HashSet<>();
    now.add(1);
    int turn = 0;
    for (; turn < 100 && !now.contains(100); turn++) {
      Set<Integer> next = new HashSet<>();
      for (int pos : now) {
        for (int dice = 1; dice <= 6; dice++) next.add(link.getOrDefault(pos + dice, pos + dice));
      }
      now = next;
    }
    System.out.println(turn);
  }
}
