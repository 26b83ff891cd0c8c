package judge.students;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.Set;

/** 11559, not in the catalogue: in a flat array, the end of a row touches the start of the next. */
public class WrapsAround {
  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder s = new StringBuilder();
    for (int i = 0; i < 12; i++) s.append(reader.readLine());
    for (int combo = 0; ; combo++) {
      Set<Integer> remove = new HashSet<>();
      for (int i = 0; i < 72; i++) {
        Set<Integer> same = new HashSet<>();
        if (s.charAt(i) != '.') collect(s, i, same);
        if (same.size() >= 4) remove.addAll(same);
      }
      if (remove.isEmpty()) {
        System.out.println(combo);
        return;
      }
      for (int i = 0; i < 72; i++) {
        if (!remove.contains(i)) continue;
        for (int k = i; k >= 0; k -= 6) s.setCharAt(k, k < 6 ? '.' : s.charAt(k - 6));
      }
    }
  }

  static void collect(StringBuilder s, int at, Set<Integer> same) {
    if (!same.add(at)) return;
    for (int next : new int[] {at - 6, at + 6, at - 1, at + 1}) {
      if (next >= 0 && next < 72 && s.charAt(next) == s.charAt(at)) collect(s, next, same);
    }
  }
}
