import { arrayType, bytes, float, list, noMore, wrongType } from "./checks.js";
import { instantiate } from "./instantiate.js";
import SUM from "./wasm/sum.js";

const wasm = instantiate<{
  readonly memory: WebAssembly.Memory;
  sum_room(): number;
  sum_add(count: number): number;
  sum_value(): number;
}>(SUM);

// The layout of `Room`, in src/boundary/sum.rs. The module's memory never grows.
const TERMS = 1024;
const BYTES = 273;

const NOTHING = /* @__PURE__ */ new Uint8Array(BYTES);

/** The room for a sum's bytes and another's, which now holds `sum`. */
function send(sum: Uint8Array): Uint8Array {
  const room = new Uint8Array(wasm.memory.buffer, wasm.sum_room() + 8 * TERMS, 2 * BYTES);
  room.set(sum);
  return room;
}

/** The bytes of two sums and a piece of terms together. */
function added(sum: Uint8Array, other: Uint8Array, terms: ArrayLike<number>): Uint8Array {
  const room = send(sum);
  room.set(other, BYTES);
  new Float64Array(wasm.memory.buffer, wasm.sum_room(), TERMS).set(terms);
  if (wasm.sum_add(terms.length)) return room.slice(0, BYTES);
  throw new RangeError(`bytes must be the ${BYTES} bytes of a sum`);
}

function withTerms(sum: Uint8Array, terms: ArrayLike<number>): Uint8Array {
  let total = sum;
  for (let start = 0; start < terms.length; start += TERMS) {
    total = added(total, NOTHING, piece(terms, start));
  }
  return total;
}

/** A `sum` in progress, which has not been rounded. The parts of a job merge in any order. */
export class Sum {
  #bytes: Uint8Array = NOTHING;

  constructor(terms: ArrayLike<number> = [], ...extra: []) {
    noMore(extra);
    this.add(list(terms, "terms"));
    // An own property, which deep equality and a debugger can see.
    Object.defineProperty(this, "state", { enumerable: true, get: () => this.toBytes() });
  }

  static fromBytes(stored: Uint8Array, ...extra: []): Sum {
    noMore(extra);
    const made = new Sum();
    made.#bytes = added(NOTHING, checked(stored), []);
    return made;
  }

  /** Adds a number, or all the numbers of an array. */
  add(terms: number | ArrayLike<number>, ...extra: []): void {
    noMore(extra);
    this.#bytes = withTerms(
      this.#bytes,
      typeof terms === "number" ? [terms] : list(terms, "terms"),
    );
  }

  /** Adds all the terms of another sum. */
  merge(other: Sum, ...extra: []): void {
    noMore(extra);
    if (!(other instanceof Sum)) throw wrongType("other", "a Sum", other);
    this.#bytes = added(this.#bytes, other.#bytes, []);
  }

  /** The sum so far, rounded to the nearest number. */
  get value(): number {
    send(this.#bytes);
    return wasm.sum_value();
  }

  /** What Rust's `Sum::to_bytes` gives. Store or send them, for `fromBytes` to read. */
  toBytes(...extra: []): Uint8Array {
    noMore(extra);
    return this.#bytes.slice();
  }

  /** It throws, since JSON would hold nothing of the sum. */
  toJSON(): never {
    throw new TypeError("a Sum has no JSON: store its toBytes()");
  }
}

function checked(sum: Uint8Array): Uint8Array {
  if (bytes(sum, "bytes").length === BYTES) return sum;
  throw new RangeError(`bytes must be the ${BYTES} bytes of a sum`);
}

function piece(terms: ArrayLike<number>, start: number): ArrayLike<number> {
  const length = Math.min(TERMS, terms.length - start);
  if (arrayType(terms)?.startsWith("Float")) {
    return (terms as Float64Array).subarray(start, start + length);
  }
  const out = new Float64Array(length);
  for (let place = 0; place < length; place++)
    out[place] = float(terms[start + place], "each of terms");
  return out;
}

/** The exact sum, rounded once. So it is the same in any order. */
export function sum(terms: ArrayLike<number>, ...extra: []): number {
  noMore(extra);
  send(withTerms(NOTHING, list(terms, "terms")));
  return wasm.sum_value();
}
