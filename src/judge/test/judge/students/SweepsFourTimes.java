package judge.students;

import java.util.Scanner;

/** 16928: repeats its DP four times, which seemed plenty. */
public class SweepsFourTimes {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int[] dest = new int[101];
    int[] dp = new int[101];
    for (int i = 2; i <= 100; i++) {
      dest[i] = i;
      dp[i] = 1000;
    }
    int total = scan.nextInt() + scan.nextInt();
    for (int i = 0; i < total; i++) dest[scan.nextInt()] = scan.nextInt();
    for (int round = 0; round < 4; round++) {
      for (int i = 2; i <= 100; i++) {
        for (int from = Math.max(1, i - 6); from < i; from++) {
          dp[dest[i]] = Math.min(dp[dest[i]], dp[from] + 1);
        }
      }
    }
    System.out.println(dp[100]);
  }
}
