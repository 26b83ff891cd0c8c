// Runs ../Main.js on input after input. WorkerProcess.java has the protocol.
const fs = require('fs');
const path = require('path');
const vm = require('vm');
const { Console } = require('console');
const { Readable, Writable } = require('stream');
const { format } = require('util');
const boj = require('./boj.cjs');

const REPLY = 0x7265706c;
const MOST_OUTPUT = 64 * 1024;
const EXITED = Symbol('exited');
const { readSync, writeSync, readFileSync, readFile } = fs;
const realExit = process.exit.bind(process);
const realOn = process.on.bind(process);
const main = path.join(__dirname, 'Main.js');
const names = ['require', 'module', 'exports', '__filename', '__dirname'];
const solution = vm.compileFunction(readFileSync(main, 'utf8'), names, { filename: main });
const globals = new Set(Object.keys(globalThis));
let run;

function print(fd, chunk) {
  if (run.status !== undefined) return;
  run.output[fd] += chunk;
  if (run.output[fd].length > MOST_OUTPUT) realExit(1); // A new process will show the flood.
}

function end(status) {
  for (const listener of run.atExit.splice(0)) listener(status);
  if (run.status === undefined) run.status = status;
}

// Descriptors 0, 1 and 2 are the worker's own, so the solution gets stand-ins.
const stdinFd = () => run.fd || (run.fd = fs.openSync(boj.inputFile(), 'r'));
const own = (fd) => (fd === 0 ? stdinFd() : fd);
fs.readSync = (fd, ...rest) => readSync(own(fd), ...rest);
fs.readFileSync = (file, encoding) => {
  if (!boj.isStdin(file) || typeof encoding === 'object') return readFileSync(own(file), encoding);
  return encoding ? boj.input.toString(encoding) : Buffer.from(boj.input);
};
fs.readFile = (fd, ...rest) => readFile(own(fd), ...rest);
// The real function writes to a scratch file, so it refuses, encodes and counts as it would on BOJ.
const scratch = `${process.env.CHECKER_STDIN}-scratch`;
fs.writeSync = (fd, ...rest) => {
  if (fd !== 1 && fd !== 2) return writeSync(fd, ...rest);
  const file = fs.openSync(scratch, 'w');
  try {
    return writeSync(file, ...rest);
  } finally {
    fs.closeSync(file);
    print(fd, readFileSync(scratch));
  }
};
const output = (fd) => Object.assign(new Writable({ write: (chunk, encoding, done) => done(print(fd, chunk)) }), { fd });
const streams = [
  () => Object.assign(Readable.from([boj.input], { objectMode: false }), { fd: 0 }),
  () => output(1),
  () => output(2),
];
['stdin', 'stdout', 'stderr'].forEach((name, fd) => {
  Object.defineProperty(process, name, { get: () => run.streams[fd] || (run.streams[fd] = streams[fd]()) });
});
const printer = (fd) => (...values) => print(fd, `${format(...values)}\n`);
const quiet = new Console(output(1), output(2));
globalThis.console = Object.assign(quiet, { log: printer(1), error: printer(2), warn: printer(2) });
process.exit = (status) => {
  if (status !== undefined) process.exitCode = status;
  end(Number(process.exitCode || 0));
  throw EXITED;
};
process.on = (event, listener) => {
  if (event === 'exit') run.atExit.push(listener);
  if (event === 'beforeExit' || event === 'uncaughtException') realExit(1); // These need a new process.
  return process;
};

// Put back after each run, since a slip such as "Number++" would spoil all that follow.
// Only the language's own are read, because a new Node loads a module for some of its globals.
const builtIns = vm.runInNewContext('Object.getOwnPropertyNames(globalThis)').map((name) => [name, globalThis[name]]);

function crash(thrown) {
  if (thrown !== EXITED) print(2, boj.describe(thrown) + String(thrown && thrown.stack).slice(0, 2000));
  end(1);
}

function take(length) {
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length; ) at += readSync(0, bytes, at, length - at) || realExit(0);
  return bytes;
}

function send(...parts) {
  const number = (value) => Buffer.from([value >> 24, value >> 16, value >> 8, value]);
  const text = (value) => [number(Buffer.byteLength(value)), Buffer.from(value)];
  const bytes = Buffer.concat(parts.flatMap((part) => (typeof part === 'number' ? number(part) : text(part))));
  for (let at = 0; at < bytes.length; ) at += writeSync(1, bytes, at);
}

// A run is over when nothing is left for the event loop to do.
function next() {
  if (run) {
    end(process.exitCode || 0);
    const peak = Date.now() - run.start > 10 ? boj.peak() : ''; // No shorter run can fill the memory.
    send(REPLY, run.status, run.output[1], run.output[2] + peak);
    if (run.fd) fs.closeSync(run.fd);
    for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
    for (const [name, value] of builtIns) if (globalThis[name] !== value) globalThis[name] = value;
    process.exitCode = 0;
  }
  boj.input = take(take(4).readInt32BE(0));
  run = { output: ['', '', ''], streams: [], atExit: [], start: Date.now() };
  setImmediate(() => {
    const itself = { exports: {} };
    solution.call(itself.exports, Object.assign((name) => require(name), { main: itself }), itself, itself.exports, main, __dirname);
  });
}

process.removeAllListeners('exit');
realOn('uncaughtException', crash);
realOn('beforeExit', next);
send(REPLY);
