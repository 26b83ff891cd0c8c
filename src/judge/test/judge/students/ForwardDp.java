package judge.students;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;

/** 16928: fills a table once, from left to right. */
public class ForwardDp {
  static StreamTokenizer st = new StreamTokenizer(new InputStreamReader(System.in));

  static int nextInt() throws IOException {
    st.nextToken();
    return (int) st.nval;
  }

  public static void main(String[] args) throws IOException {
    int[] to = new int[107];
    for (int k = nextInt() + nextInt(); k > 0; k--) to[nextInt()] = nextInt();
    int[] dp = new int[107];
    Arrays.fill(dp, 987654321);
    dp[1] = 0;
    for (int i = 1; i < 100; i++) {
      for (int j = i + 1; j <= i + 6; j++) {
        int k = to[j] > 0 ? to[j] : j;
        dp[k] = Math.min(dp[k], dp[i] + 1);
      }
    }
    System.out.println(dp[100]);
  }
}
