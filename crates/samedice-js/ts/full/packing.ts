// Several arguments in the buffer, each from a multiple of 8 bytes. src/full/reader.rs reads them.

import { float, list, unsigned, type Whole, wrongType } from "../checks.js";
import { bytesOf, checkSize, encode, heap, reserve } from "../engine.js";

/** A float, a 64-bit integer, or the bytes of a list or a text, which go after their length. */
export type Part = number | bigint | Uint8Array;

/** Weights by name: an object, a `Map`, or a list of pairs. */
export type Entries<Name extends string> =
  Readonly<Record<Name, number>> | Iterable<readonly [Name, number]>;

let view = new DataView(new ArrayBuffer(0));

function sizeOfPart(part: Part): number {
  return typeof part === "object" ? 8 + 8 * Math.ceil(part.length / 8) : 8;
}

export function sizeOf(parts: readonly Part[]): number {
  return parts.reduce((sum: number, part) => sum + sizeOfPart(part), 0);
}

export function sendParts(parts: readonly Part[]): void {
  let place = reserve(sizeOf(parts));
  if (view.buffer !== heap().buffer) view = new DataView(heap().buffer as ArrayBuffer);
  for (const part of parts) {
    if (typeof part === "number") {
      view.setFloat64(place, part, true);
    } else if (typeof part === "bigint") {
      view.setBigUint64(place, part, true);
    } else {
      view.setFloat64(place, part.length, true);
      heap().set(part, place + 8);
    }
    place += sizeOfPart(part);
  }
}

export function checkedFloats(numbers: ArrayLike<number>, name: string): Float64Array {
  checkSize(8 * list(numbers, name).length);
  const out = new Float64Array(numbers.length);
  const each = `each of ${name}`;
  for (let place = 0; place < out.length; place++) out[place] = float(numbers[place], each);
  return out;
}

export function packFloats(numbers: ArrayLike<number>, name: string): Uint8Array {
  return bytesOf(checkedFloats(numbers, name));
}

export function packCounts(numbers: ArrayLike<Whole>, name: string): Uint8Array {
  checkSize(8 * list(numbers, name).length);
  const out = new BigUint64Array(numbers.length);
  const each = `each of ${name}`;
  for (let place = 0; place < out.length; place++) out[place] = unsigned(numbers[place], each, 64);
  return bytesOf(out);
}

/** The weights, and then each name. */
export function packWeights(entries: Entries<string>, name: string): Part[] {
  if (typeof entries !== "object" || entries === null) {
    throw wrongType(name, "an object, a Map or an array of pairs", entries);
  }
  const pairs = Symbol.iterator in entries ? [...entries] : Object.entries(entries);
  const numbers = pairs.map((pair) => list(pair, `each of ${name}`)[1] as number);
  return [packFloats(numbers, "the weights"), ...pairs.map((pair) => encode(pair[0], "a name"))];
}
