package judge.students;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** 11559: clears a group through the scan's own row variable, as a Python loop easily does. */
public class SharesLoopVariables {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    char[][] a = new char[14][8];
    for (int i = 1; i <= 12; i++) keyboard.next().getChars(0, 6, a[i], 1);
    int combo = 0;
    while (boom(a)) {
      combo++;
      for (int k = 0; k < 12 * 66; k++) {
        int i = 1 + k % 66 / 6;
        int j = 1 + k % 6;
        if (a[i + 1][j] != '.') continue;
        a[i + 1][j] = a[i][j];
        a[i][j] = '.';
      }
    }
    System.out.println(combo);
  }

  static boolean boom(char[][] a) {
    boolean found = false;
    for (int row = 1; row <= 12; row++) {
      int i = row;
      for (int j = 1; j <= 6; j++) {
        if (a[i][j] == '.') continue;
        List<Integer> same = new ArrayList<>();
        same.add(i * 8 + j);
        for (int k = 0; k < same.size(); k++) {
          for (int step : new int[] {-8, 8, -1, 1}) {
            int p = same.get(k) + step;
            if (a[p / 8][p % 8] == a[i][j] && !same.contains(p)) same.add(p);
          }
        }
        if (same.size() < 4) continue;
        found = true;
        for (int p : same) {
          i = p / 8;
          a[i][p % 8] = '.';
        }
      }
    }
    return found;
  }
}
