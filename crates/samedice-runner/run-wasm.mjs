// Runs the WebAssembly build of the runner: node run-wasm.mjs FILE.wasm

import { readFileSync } from "node:fs";

const writeTo = (stream) => (start, length) =>
  stream.write(new Uint8Array(instance.exports.memory.buffer, start, length).slice());

const host = { stdout: writeTo(process.stdout), stderr: writeTo(process.stderr) };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
instance.exports.print_report();
