// Runs the text in the request, and stops it after so many steps. Instrumenter.java has the protocol.
const boj = require('./boj.cjs');
const request = boj.input;
const [number, steps, length] = [0, 8, 16].map((at) => Number(request.toString('latin1', at, at + 8)));
boj.input = request.slice(24 + length);
const seen = new Set();
let left = steps;

function step(block) {
  if (--left < 0) process.exit(99);
  if (number !== 0) return;
  if (left === steps >> 1) {
    process.stderr.write('@half ');
    seen.clear();
  }
  if (seen.has(block)) return;
  process.stderr.write(`@${block} `);
  seen.add(block);
}

Error.stackTraceLimit = 3; // A longer trace takes longer than the run. boj.cjs needs this much.
try {
  const names = ['checker_step', 'require', 'module', 'exports', '__filename', '__dirname'];
  const text = request.toString('utf8', 24, 24 + length);
  // The worker keeps boj from run to run, and each mutant is tried on several inputs in a row.
  if (boj.text !== text) Object.assign(boj, { program: new Function(...names, text), text });
} catch (error) {
  process.exit(98);
}
boj.program.call(exports, step, require, module, exports, __filename, __dirname);
