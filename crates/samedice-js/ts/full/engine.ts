// Every file in this folder imports this one, so a bundler ships the full module only with them.

import { printable } from "../checks.js";
import { buffer, bytesOf, checkSize, heap, install, registers, reserve } from "../engine.js";
import { parkAll } from "../parking.js";
import { fromUtf8 } from "../utf8.js";
import type { FullExports } from "../wasm/exports.js";
import FULL from "../wasm/full.js";

/** The length of a reply, or the complement of the length of a refusal's message. */
export type Status = number;

function replaceSmall(): FullExports {
  parkAll();
  return install(FULL) as FullExports;
}

export const full: FullExports = replaceSmall();

/** The limit of a snapshot or a trace, both ways. V8's longest string is a little longer. */
export const MAX_SAVE_BYTES: number = 500 * 2 ** 20;

/** A view of the reply. A refusal is thrown. */
export function reply(status: Status): Uint8Array {
  const start = replyStart(status);
  return heap().subarray(start, start + status);
}

export function replyText(status: Status): string {
  const start = replyStart(status);
  return fromUtf8(heap(), start, start + status);
}

function replyStart(status: Status): number {
  if (status < 0) throw new RangeError(printable(replyText(~status)));
  checkSize(status, MAX_SAVE_BYTES);
  return full.reply() >>> 0;
}

export function check(status: Status): void {
  if (status < 0) reply(status);
}

/** For a text that the package wrote, in which a line and a column would mean nothing. */
export function withoutPlace(status: Status): Status {
  if (status >= 0) return status;
  throw new RangeError(printable(replyText(~status)).replace(/ at line 1 column \d+$/, ""));
}

export function replyJson<Form>(status: Status): Form {
  return JSON.parse(replyText(status)) as Form;
}

export function replyU64(status: Status): bigint {
  const bytes = reply(status);
  return new DataView(bytes.buffer).getBigUint64(bytes.byteOffset, true);
}

let floats = new Float64Array(0);

/** The module's memory as numbers. A new view for each call would cost more than a draw. */
export function heapFloats(): Float64Array {
  if (floats.length === 0) floats = new Float64Array(full.memory.buffer);
  return floats;
}

/** A copy of the first numbers in the buffer. */
export function readFloats(count: number): number[] {
  const start = reserve(8 * count) / 8;
  const all = heapFloats();
  const numbers = new Array<number>(count);
  for (let place = 0; place < count; place++) numbers[place] = all[start + place] as number;
  return numbers;
}

/** Fills `out` through the buffer, in one piece. */
export function fillArray<Out extends ArrayBufferView>(out: Out, fill: () => Status): Out {
  reserve(out.byteLength);
  check(fill());
  bytesOf(out).set(buffer(out.byteLength));
  return out;
}

/** A whole number from a reply, which must not have been rounded on its way. */
export function exact(number: number, name: string): number {
  if (Number.isSafeInteger(number)) return number;
  throw new RangeError(`${name} is too large for a number`);
}

/** What a function of the WGSL module takes as its `key`: four unsigned integers of 32 bits. */
export type ShaderKey = [number, number, number, number];

/** The one in the registers. */
export function shaderKey(): ShaderKey {
  return Array.from(registers().subarray(0, 4), (word) => word >>> 0) as ShaderKey;
}
