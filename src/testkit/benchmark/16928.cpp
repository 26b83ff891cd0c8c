// An ordinary solution, for the benchmarks.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, m;
  cin >> n >> m;
  vector<int> end(101), rolls(101, -1);
  iota(end.begin(), end.end(), 0);
  for (int i = 0, start; i < n + m && cin >> start; i++) cin >> end[start];
  queue<int> cells({1});
  for (rolls[1] = 0; !cells.empty(); cells.pop()) {
    int cell = cells.front();
    for (int landing = cell + 1; landing <= min(cell + 6, 100); landing++) {
      if (rolls[end[landing]] != -1) continue;
      rolls[end[landing]] = rolls[cell] + 1;
      cells.push(end[landing]);
    }
  }
  cout << rolls[100] << '\n';
}
