// The WebAssembly module, and the two places through which values cross: its registers and its
// buffer. src/crossing.rs is the other side.

import { text } from "./checks.js";
import { instantiate } from "./instantiate.js";
import { copyCodes, toUtf8 } from "./utf8.js";
import type { Exports } from "./wasm/exports.js";
import SMALL from "./wasm/small.js";

/** Passed to the constructors that take their value from the registers, which users cannot call. */
export const FROM_REGISTERS: unique symbol = Symbol();

/** How many 32-bit words the registers hold. */
const REGISTERS = 12;

/** The most that one call hands over. It keeps the module far from the end of its memory. */
const MAX_BYTES = 2 ** 27;

/** A fill goes in pieces of about this size, so that the module's memory stays small. */
export const PIECE_BYTES: number = 2 ** 16;

/**
 * The module in use, which importing full/engine.ts replaces. Its exports are this object's prototype,
 * because an engine takes a prototype's functions for constants, and calls them with no check.
 */
export const wasm = {} as Exports;
let memory: Uint8Array;
let words: Int32Array;

export function install(module: string): Exports {
  // Typed arrays have the machine's byte order, and WebAssembly's memory does not.
  if (!new Uint8Array(Uint16Array.of(1).buffer)[0]) {
    throw new Error("samedice needs a little-endian machine");
  }
  Object.setPrototypeOf(wasm, instantiate<Exports>(module));
  wasm.start();
  renewViews();
  return wasm;
}

install(SMALL);

/** When the memory grows, every view of it becomes empty. So use a view before the next call. */
function renewViews(): void {
  memory = new Uint8Array(wasm.memory.buffer);
  words = new Int32Array(memory.buffer, wasm.registers(), REGISTERS);
}

export function heap(): Uint8Array {
  if (memory.length === 0) renewViews();
  return memory;
}

export function registers(): Int32Array {
  if (words.length === 0) renewViews();
  return words;
}

/** One of the registers, as 64 bits. */
export function register(place: number): bigint {
  return new BigUint64Array(heap().buffer, words.byteOffset)[place] as bigint;
}

export function checkSize(bytes: number, most: number = MAX_BYTES): void {
  if (bytes > most) throw new RangeError(`a list or a text may take at most ${most >> 20} MiB`);
}

/** Sets the length of the buffer, and gives its address. It keeps what it held. */
export function reserve(bytes: number, most?: number): number {
  checkSize(bytes, most);
  return wasm.reserve(bytes) >>> 0;
}

/** A view of the buffer, at this length. */
export function buffer(bytes: number): Uint8Array {
  const start = reserve(bytes);
  return heap().subarray(start, start + bytes);
}

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

export function sendBytes(bytes: Uint8Array, most?: number): void {
  const start = reserve(bytes.length, most);
  heap().set(bytes, start);
}

export function sendText(value: string, name: string, most?: number): void {
  if (!sendCodes(text(value, name), most)) sendCodes(toUtf8(value, name), most);
}

function sendCodes(codes: string, most?: number): boolean {
  const start = reserve(codes.length, most);
  return copyCodes(codes, heap(), start);
}

/** The first registers, as they are written in a seed or a state. */
export function registersInHex(count: number): string {
  let digits = "";
  for (let place = 0; place < count; place++) {
    digits += register(place).toString(16).padStart(16, "0");
  }
  return digits;
}
