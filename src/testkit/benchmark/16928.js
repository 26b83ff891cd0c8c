// An ordinary solution, for the benchmarks.
const lines = [];
const input = require('readline').createInterface({ input: process.stdin });
input.on('line', (line) => lines.push(line.split(' ').map(Number)));
input.on('close', () => {
  const end = new Map(lines.slice(1));
  const rolls = Array(101).fill(-1);
  rolls[1] = 0;
  const queue = [1];
  while (queue.length > 0) {
    const cell = queue.shift();
    for (let face = 1; face <= 6 && cell + face <= 100; face++) {
      const rest = end.get(cell + face) || cell + face;
      if (rolls[rest] !== -1) continue;
      rolls[rest] = rolls[cell] + 1;
      queue.push(rest);
    }
  }
  console.log(rolls[100]);
});
