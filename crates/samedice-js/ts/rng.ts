import {
  bytes,
  checkWritable,
  float,
  list,
  noMore,
  text,
  u32,
  unsigned,
  type Whole,
  whole,
  wrongType,
} from "./checks.js";
import {
  buffer,
  checkSize,
  FROM_REGISTERS,
  heap,
  wasm as imported,
  PIECE_BYTES,
  registers,
  registersInHex,
  reserve,
} from "./engine.js";
import { load, Place, type Seat, takeSeat } from "./parking.js";
import type { FullExports } from "./wasm/exports.js";

/** Whatever can be drawn. Your own objects may be distributions too. */
export interface Distribution<Value> {
  draw(rng: Rng): Value;
}

/** A distribution that can fill an array with the values of a loop of draws. */
export interface BulkDistribution<Out> {
  drawInto(rng: Rng, out: Out): void;
}

/** An array or a typed array. */
export interface List<Item> {
  readonly length: number;
  [index: number]: Item;
}

/**
 * The method whose result Node's `console.log` shows.
 * @internal
 */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

const NAME = "xoshiro256starstar";

/**
 * V8 looks an imported name up at each use, but not a constant of this file. Only a generator that the
 * full module made calls what the small one lacks.
 */
const wasm = imported as FullExports;

let placeOf: (rng: Rng) => Place;

/**
 * The generator's seat, for an export that draws. It may overwrite the registers and the buffer. Each
 * public method that draws calls it directly, which is how a trace finds the user's line. A `let`
 * would cost each draw a check.
 * @internal
 */
export var use: (rng: Rng) => Seat;

interface Legacy {
  __defineGetter__(name: string, get: () => unknown): void;
}

function state(this: Rng): string {
  return this.toString();
}

/** The default generator, xoshiro256**. Get one from `seed.rng()`. It is not for secrets. */
export class Rng {
  /** The text form. It is what a structured clone keeps, for {@link Rng.parse} to read. */
  declare readonly state: string;

  readonly #place = new Place();
  /** 0 for the default generator, whose quickest draws have exports to themselves. */
  readonly #kind = registers()[10];

  static {
    use = (rng: Rng): Seat => {
      try {
        const seat = rng.#place.quickSeat;
        if (seat !== 0) return seat;
      } catch {
        // `findSeat` says what is wrong. Unlike a test of `rng`, a `try` costs a draw nothing.
      }
      // Without the `| 0` this is a tail call, and JavaScriptCore drops a frame that a trace counts.
      return findSeat(rng) | 0;
    };
    placeOf = (rng: Rng): Place => {
      try {
        return rng.#place;
      } catch {
        throw wrongType(
          "rng",
          "an Rng, with no Proxy around it (for a callback, use asFunction)",
          rng,
        );
      }
    };
  }

  /** Use `seed.rng()`. */
  constructor(key: typeof FROM_REGISTERS) {
    if (key !== FROM_REGISTERS) throw new TypeError("make a generator with seed.rng()");
    takeSeat(this.#place, false);
    // Every engine has this older form of `Object.defineProperty`, and V8 runs it sooner.
    (this as unknown as Legacy).__defineGetter__("state", state);
  }

  /** Reads a generator back from its text, from JSON, or from a message that it was posted in. */
  static parse(stored: string | Pick<Rng, "state">, ...extra: []): Rng {
    noMore(extra);
    sendState(stateText(stored));
    return new Rng(FROM_REGISTERS);
  }

  /** A whole number from `min` to `max`, both included. It is a bigint if either of them is. */
  int(min: number, max: number): number;
  int(min: bigint, max: Whole): bigint;
  int(min: Whole, max: bigint): bigint;
  int(min: Whole, max: Whole, ...extra: []): Whole {
    if (extra.length > 0) noMore(extra);
    seatOf(this);
    return this.#between(min, max);
  }

  /** Call `seatOf` first. It reads the seat at each use, since V8 would spill a variable. */
  #between(min: Whole, max: Whole): Whole {
    if (typeof min !== "number" || typeof max !== "number") {
      return bigInt(this.#place.seat, min, max);
    }
    if ((min | 0) === min && (max | 0) === max && min <= max) {
      if (this.#kind === 0 && max - min < 2 ** 24) {
        const drawn = wasm.up_to_u24(this.#place.seat, max - min);
        if (drawn >= 0) return (min + drawn) | 0;
      }
      return (min + wasm.up_to_u32(this.#place.seat, max - min)) | 0;
    }
    return wideInt(this.#place.seat, min, max);
  }

  /** A number in [0, 1), with 53 random bits. */
  unit(...extra: []): number {
    if (extra.length > 0) noMore(extra);
    const seat = seatOf(this);
    return this.#kind === 0 ? wasm.unit(seat) : wasm.any_unit(seat);
  }

  /** A number in [0, 1), with 24 random bits. */
  unitF32(...extra: []): number {
    if (extra.length > 0) noMore(extra);
    const seat = seatOf(this);
    return this.#kind === 0 ? wasm.unit_f32(seat) : wasm.any_unit_f32(seat);
  }

  /** A number from `start` up to `end`, which is left out. */
  float(start: number, end: number, ...extra: []): number {
    if (extra.length > 0) noMore(extra);
    return checkRange(wasm.float(seatOf(this), float(start, "start"), float(end, "end")));
  }

  /** {@link Rng.float} in single precision, to which the ends are rounded. */
  floatF32(start: number, end: number, ...extra: []): number {
    if (extra.length > 0) noMore(extra);
    return checkRange(wasm.float_f32(seatOf(this), float(start, "start"), float(end, "end")));
  }

  /** True with this probability. Below 0 counts as 0, and above 1 as 1. */
  chance(probability: number, ...extra: []): boolean {
    if (extra.length > 0) noMore(extra);
    if (Number.isNaN(float(probability, "probability"))) throw new RangeError("probability is NaN");
    const seat = seatOf(this);
    return (
      (this.#kind === 0 ? wasm.chance(seat, probability) : wasm.any_chance(seat, probability)) !== 0
    );
  }

  /** One of the items. If there are none, it draws nothing and gives `undefined`. */
  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: ArrayLike<Item>): Item | undefined;
  pick<Item>(items: ArrayLike<Item>, ...extra: []): Item | undefined {
    if (extra.length > 0) noMore(extra, "pick takes one array; for weights, use AliasTable");
    const { length } = list(items, "items");
    seatOf(this);
    return length === 0 ? undefined : items[this.#between(0, length - 1) as number];
  }

  /** Shuffles the items where they are, and gives them back. */
  shuffle<Items extends List<unknown>>(items: Items, ...extra: []): Items {
    noMore(extra);
    seatOf(this);
    this.partialShuffle(items, list(items, "items").length);
    return items;
  }

  /** Shuffles until the first `count` items are final, and gives a copy of those. */
  partialShuffle<Item>(items: List<Item>, count: number, ...extra: []): Item[] {
    noMore(extra);
    const { length } = list(items, "items");
    const settled = Math.min(u32(count, "count"), length);
    checkSize(4 * length);
    checkWritable(items);
    const before = Array.from(items);
    const seat = seatOf(this);
    const start = reserve(4 * length);
    wasm.shuffle(seat, settled);
    const places = new Uint32Array(heap().buffer, start, length);
    // A setter of `items` might call the module, so the places are all read first.
    const after = before.map((_, place) => before[places[place] as number] as Item);
    for (let place = 0; place < length; place++) items[place] = after[place] as Item;
    return settled < length ? after.slice(0, settled) : after;
  }

  /** One value of a distribution, a table or some dice. */
  draw<Value>(distribution: Distribution<Value>, ...extra: []): Value {
    if (extra.length > 0) noMore(extra);
    if (this?.beforeUse) seatOf(this);
    if (typeof distribution?.draw !== "function") {
      throw wrongType(
        "distribution",
        "one such as new Dice(text) or loot.table(name)",
        distribution,
      );
    }
    return distribution.draw(this);
  }

  /** Fills `out` with the values of a loop of draws, but faster, and gives it back. */
  drawInto<Allowed, Out extends Allowed>(
    distribution: BulkDistribution<Allowed>,
    out: Out,
    ...extra: []
  ): Out {
    noMore(extra);
    if (typeof distribution?.drawInto !== "function") {
      throw wrongType("distribution", "one that has drawInto", distribution);
    }
    seatOf(this);
    distribution.drawInto(this, out);
    return out;
  }

  nextU32(...extra: []): number {
    if (extra.length > 0) noMore(extra);
    const seat = seatOf(this);
    return (this.#kind === 0 ? wasm.next_u32(seat) : wasm.any_next_u32(seat)) >>> 0;
  }

  nextU64(...extra: []): bigint {
    if (extra.length > 0) noMore(extra);
    return BigInt.asUintN(64, wasm.next_u64(seatOf(this)));
  }

  /** Fills `out` with raw words, little-endian, and gives it back. */
  fillBytes(out: Uint8Array, ...extra: []): Uint8Array {
    noMore(extra);
    const { length } = bytes(out, "out");
    const seat = seatOf(this);
    for (let done = 0; done < length; done += PIECE_BYTES) {
      const piece = buffer(Math.min(length - done, PIECE_BYTES));
      wasm.fill_bytes(seat);
      out.set(piece, done);
    }
    return out;
  }

  /** Skips up to 2^128 - 1 steps at once. */
  advance(steps: Whole, ...extra: []): void {
    noMore(extra);
    const count = unsigned(steps, "steps", 128);
    wasm.advance(seatOf(this), count, count >> 64n);
  }

  /** A stand-in for `Math.random`, which draws {@link Rng.unit} from this generator. */
  asFunction(...extra: []): () => number {
    noMore(extra);
    return (): number => {
      const seat = seatOf(this);
      return this.#kind === 0 ? wasm.unit(seat) : wasm.any_unit(seat);
    };
  }

  /** A separate generator that will draw what this one will. */
  clone(...extra: []): this {
    noMore(extra);
    sendRng(this);
    return new (this.constructor as typeof Rng)(FROM_REGISTERS) as this;
  }

  /** The name and the state, as every language writes them. */
  toString(): string {
    sendRng(this);
    return `${NAME}:${registersInHex(4)}`;
  }

  toJSON(): string {
    return this.toString();
  }

  /**
   * A named stream fetches its state here, and tells whether it is traced.
   * @internal
   */
  beforeUse?(isDraw: boolean): boolean;

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }
}

/** An engine inlines this with no check, which it cannot do for the exported name. */
const seatOf = use;

function wideInt(seat: Seat, min: number, max: number): number {
  const span = max - min;
  const isExact =
    Number.isSafeInteger(min) &&
    Number.isSafeInteger(max) &&
    Number.isSafeInteger(span) &&
    min <= max;
  return isExact ? min + wasm.up_to_f64(seat, span) : Number(bigInt(seat, min, max));
}

function bigInt(seat: Seat, min: Whole, max: Whole): bigint {
  const first = whole(min, "min");
  const span = whole(max, "max") - first;
  if (span < 0n) throw new RangeError("min must be at most max");
  return first + BigInt.asUintN(64, wasm.up_to(seat, unsigned(span, "max - min", 64)));
}

function checkRange(drawn: number): number {
  if (Number.isNaN(drawn)) throw new RangeError("start and end must be finite, and in order");
  return drawn;
}

function findSeat(rng: Rng): Seat {
  const place = placeOf(rng);
  const isTraced = rng.beforeUse?.(true);
  if (place.seat === 0) takeSeat(place, true);
  if (!isTraced) place.quickSeat = place.seat;
  return place.seat;
}

/**
 * Copies a generator to the registers.
 * @internal
 */
export function sendRng(rng: Rng): void {
  const place = placeOf(rng);
  rng.beforeUse?.(false);
  load(place);
}

/**
 * Moves what the registers hold to a generator.
 * @internal
 */
export function overwrite(rng: Rng): void {
  takeSeat(placeOf(rng), false);
}

/** @internal */
export function stateText(stored: string | Pick<Rng, "state">): string {
  return text((stored as Rng | undefined)?.state ?? stored, "a stored generator");
}

/** Puts a default generator in the registers, from its text form. */
function sendState(state: string): void {
  if (!state.startsWith(`${NAME}:`)) {
    throw new RangeError(`an Rng's state starts with "${NAME}:"; AnyGenerator reads the others`);
  }
  const digits = state.slice(NAME.length + 1);
  if (!/^(?!0*$)[0-9a-f]{64}$/i.test(digits)) {
    throw new RangeError("an Rng's state has exactly 64 hex digits, not all 0");
  }
  const words = [0, 16, 32, 48].map((start) => BigInt(`0x${digits.slice(start, start + 16)}`));
  registers().set(new Int32Array(BigUint64Array.of(...words, 0n, 0n).buffer));
}
