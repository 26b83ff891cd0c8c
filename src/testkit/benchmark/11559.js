// An ordinary solution, for the benchmarks.
const board = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n').map((row) => [...row]);
const steps = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function groupAt(row, column, seen) {
  const group = [[row, column]];
  seen[row][column] = true;
  for (const [r, c] of group) {
    for (const [dr, dc] of steps) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= 12 || nc < 0 || nc >= 6) continue;
      if (seen[nr][nc] || board[nr][nc] !== board[r][c]) continue;
      seen[nr][nc] = true;
      group.push([nr, nc]);
    }
  }
  return group;
}

let chains = 0;
while (true) {
  const seen = Array.from({ length: 12 }, () => Array(6).fill(false));
  let popped = false;
  for (let r = 0; r < 12; r++) {
    for (let c = 0; c < 6; c++) {
      if (board[r][c] === '.' || seen[r][c]) continue;
      const group = groupAt(r, c, seen);
      if (group.length >= 4) {
        for (const [y, x] of group) board[y][x] = '.';
        popped = true;
      }
    }
  }
  if (!popped) break;
  for (let c = 0; c < 6; c++) {
    const stack = board.map((row) => row[c]).filter((cell) => cell !== '.');
    for (let r = 11; r >= 0; r--) board[r][c] = stack.pop() || '.';
  }
  chains++;
}
console.log(chains);
