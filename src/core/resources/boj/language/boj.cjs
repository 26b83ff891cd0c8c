// Loaded before a solution, so that it finds what it would find on BOJ, with its text unchanged.
const fs = require('fs');
const os = require('os');
const path = require('path');

// BOJ runs it in "/", where dev/stdin is the input too. Any function of fs that is given such a
// path gets the file that holds the input.
const isStdin = (file) => typeof file === 'string' && /(^|[\\/])dev[\\/]stdin$/.test(file);
for (const functions of [fs, fs.promises]) {
  for (const name of Object.keys(functions).filter((key) => /^(read|open|l?stat|exists|access|createRead)/.test(key))) {
    const real = functions[name];
    const redirected = (file, ...rest) => real(isStdin(file) ? exports.inputFile() : file, ...rest);
    functions[name] = Object.defineProperties(redirected, Object.getOwnPropertyDescriptors(real));
  }
}

// A worker keeps its input in exports.input, and writes it out only for a solution that needs a file.
let written;
exports.inputFile = () => {
  if (exports.input !== written) fs.writeFileSync(process.env.CHECKER_STDIN, (written = exports.input));
  return process.env.CHECKER_STDIN;
};
exports.isStdin = isStdin;

// Many solutions read stdin only if they find themselves on Linux. Node's own code needs the truth.
const { platform } = process;
if (platform !== 'linux') {
  const isTheSolution = () => /Main\.js:/.test(new Error().stack.split('\n')[3]);
  Object.defineProperty(process, 'platform', { get: () => (isTheSolution() ? 'linux' : platform) });
  os.platform = () => 'linux';
  os.type = () => 'Linux';
  Object.defineProperty(os, 'EOL', { value: '\n' });
}
require('module').syncBuiltinESMExports();

// What ended it, on a line that cannot be mistaken for the solution's own.
exports.describe = (thrown) => {
  const isError = thrown instanceof Error;
  const name = isError && (thrown.name === 'Error' ? thrown.constructor.name : thrown.name);
  const words = isError ? `${name}${thrown.message && ': '}${thrown.message}` : `Uncaught ${require('util').inspect(thrown)}`;
  return `\nchecker-crash ${words.split('\n')[0].split(__dirname + path.sep).join('')}\n`;
};
process.on('uncaughtExceptionMonitor', (thrown) => {
  if (process.listenerCount('uncaughtException') === 0) fs.writeSync(2, exports.describe(thrown));
});

// On Linux, maxRSS would include what the checker itself held before it started this process.
const peakKib = () =>
  platform === 'linux' ? /VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status'))[1] : process.resourceUsage().maxRSS;
// An idle Node takes far more here than BOJ counts, so only what comes on top of that is charged.
const idleKib = peakKib();
exports.peak = () => `checker-peak ${peakKib() - idleKib}\n`;
process.on('exit', () => fs.writeSync(2, exports.peak()));
