// An ordinary solution, for the benchmarks.
#include <bits/stdc++.h>
using namespace std;

string board[12];

int fill(int r, int c, char from, char to) {
  if (r < 0 || r >= 12 || c < 0 || c >= 6 || board[r][c] != from) return 0;
  board[r][c] = to;
  return 1 + fill(r + 1, c, from, to) + fill(r - 1, c, from, to) + fill(r, c + 1, from, to) +
         fill(r, c - 1, from, to);
}

int main() {
  for (string& row : board) cin >> row;
  for (int chains = 0;; chains++) {
    bool popped = false;
    for (int r = 0; r < 12; r++) {
      for (int c = 0; c < 6; c++) {
        char colour = board[r][c];
        if (colour == '.') continue;
        bool big = fill(r, c, colour, '#') >= 4;
        fill(r, c, '#', big ? '.' : colour);
        popped |= big;
      }
    }
    if (!popped) return cout << chains << '\n', 0;
    for (int c = 0; c < 6; c++) {
      for (int r = 11, lowest = 11; r >= 0; r--) {
        if (board[r][c] != '.') swap(board[r][c], board[lowest--][c]);
      }
    }
  }
}
