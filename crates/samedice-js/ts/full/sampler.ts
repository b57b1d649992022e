import { arrayType, checkWritable, wrongType } from "../checks.js";
import { buffer, bytesOf, heap, PIECE_BYTES, reserve } from "../engine.js";
import type { Seat } from "../parking.js";
import { type Rng, use } from "../rng.js";
import { type Seed, sendSeed } from "../seed.js";
import { camelCase } from "./distribution-json.js";
import { check, exact, full, readFloats, replyText, type Status } from "./engine.js";
import { type Part, sendParts, sizeOf } from "./packing.js";
import { Shelved } from "./shelf.js";

/** The type of a value, or of each of a vector's coordinates, as Rust's catalogue names it. */
export type Element = "F64" | "F32" | "U64" | "I64" | "Bool" | "Text";

const NATIVE_ARRAYS = {
  F64: Float64Array,
  F32: Float32Array,
  U64: BigUint64Array,
  I64: BigInt64Array,
  Bool: Uint8Array,
} as const;

/** V8 looks an imported name up at each use, but not a constant of this file. */
const { draw_bool, draw_float, draw_normal, draw_whole } = full;

type Packed = InstanceType<(typeof NATIVE_ARRAYS)[keyof typeof NATIVE_ARRAYS]>;

/** A row of the catalogue. */
export interface Row {
  readonly kind: string;
  readonly place: number;
  readonly element: Element;
  readonly isVector?: true;
  /** The commonest distribution has a quicker way to one value. */
  readonly isNormal?: true;
  /** Whether its values may pass 2^53, and so are bigints. */
  readonly isWide?: boolean;
  /** Whether it is antithetic, if it is drawn by its quantile. */
  readonly byQuantile?: boolean;
}

/** A checked array, and how to fill it. */
export interface Fill {
  readonly slot: number;
  readonly asFloats: boolean;
  readonly bytes: Uint8Array;
  /** How many values it has room for, and the size of each. */
  readonly count: number;
  readonly valueBytes: number;
}

/**
 * Draws from any row of the catalogue. It is one class for all of them, because an engine optimises
 * code for only a few shapes of object.
 */
export class Sampler {
  readonly row: Row;
  readonly parts: readonly Part[];
  #shelved: Shelved | undefined;
  /** Whether a value is one `number`. */
  readonly isNumber: boolean;
  readonly #isFloat: boolean;
  readonly #isBool: boolean;
  readonly #normal: { readonly mean: number; readonly stdDev: number } | undefined;

  constructor(row: Row, parts: readonly Part[]) {
    const { element, isVector, isWide, isNormal, byQuantile } = row;
    this.row = row;
    this.parts = parts;
    this.isNumber = !isVector && !isWide && element !== "Bool" && element !== "Text";
    this.#isFloat = this.isNumber && (element === "F64" || element === "F32");
    this.#isBool = element === "Bool";
    this.#normal =
      isNormal && byQuantile === undefined
        ? { mean: parts[0] as number, stdDev: parts[1] as number }
        : undefined;
    // To build it checks its parameters. A sound normal can wait, since one draw needs no slot.
    if (!(this.#normal && full.is_normal(this.#normal.mean, this.#normal.stdDev))) {
      this.#shelved = shelve(row, parts);
    }
  }

  #slot(): number {
    if (this.#shelved === undefined) this.#shelved = shelve(this.row, this.parts);
    return this.#shelved.slot();
  }

  dimensions(): number {
    return full.dimensions(this.#slot());
  }

  /** `quantile` in src/full/distributions.rs numbers the methods. */
  quantile(method: 0 | 1 | 2 | 3, x: number): number {
    const value = full.quantile(this.#slot(), method, x);
    if (Number.isNaN(value)) check(full.check_quantiles(this.#slot()));
    return value;
  }

  draw(seat: Seat): unknown {
    const normal = this.#normal;
    if (normal !== undefined) return draw_normal(seat, normal.mean, normal.stdDev);
    const slot = this.#slot();
    // V8 does not know that these are booleans, and would try each falsy value in turn.
    if (this.#isFloat === true) return draw_float(seat, slot);
    if (this.#isBool === true) return draw_bool(seat, slot) !== 0;
    if (this.isNumber === false) return this.#drawOther(seat, slot);
    const value = draw_whole(seat, slot);
    return Number.isNaN(value) ? exact(value, "the value") : value;
  }

  /** Only if it `isNumber`. */
  drawIndexed(seed: Seed, index: bigint): number {
    const slot = this.#slot();
    sendSeed(seed);
    const value = full.draw_indexed(slot, index);
    return Number.isNaN(value) ? exact(value, "the value") : value;
  }

  drawInto(seat: Seat, rng: Rng, out: unknown): void {
    const fill = this.prepare(out);
    if (fill) {
      fillInPieces(fill, () => full.fill(seat, fill.slot, fill.asFloats));
    } else {
      // A setter of `out` may cost the generator its seat.
      fillEach(out, () => this.draw(use(rng)));
    }
  }

  /** Checks an array that is to be filled. Texts go one by one, and have no `Fill`. */
  prepare(out: unknown): Fill | undefined {
    const { element, isWide } = this.row;
    if (element === "Text") {
      if (!Array.isArray(out)) throw wrongType("out", "an array", out);
      checkWritable(out);
      return undefined;
    }
    const type = arrayType(out);
    const takesFloats = element === "F64" || ((element === "U64" || element === "I64") && !isWide);
    if (!(takesFloats && type === "Float64Array") && type !== NATIVE_ARRAYS[element].name) {
      const allowed = new Set(takesFloats ? ["Float64Array"] : []).add(NATIVE_ARRAYS[element].name);
      throw wrongType("out", `a ${[...allowed].join(" or ")}`, out);
    }

    const array = out as Packed;
    const dimensions = this.dimensions();
    if (array.length % dimensions !== 0) {
      throw new RangeError(`the length of out must be a multiple of ${dimensions}`);
    }
    return {
      slot: this.#slot(),
      asFloats: type === "Float64Array",
      bytes: bytesOf(array),
      count: array.length / dimensions,
      valueBytes: dimensions * array.BYTES_PER_ELEMENT,
    };
  }

  #drawOther(seat: Seat, slot: number): unknown {
    const { element, isVector, isWide } = this.row;
    if (element === "Text") return replyText(full.draw_text(seat, slot));

    const length = full.dimensions(slot);
    reserve(8 * length);
    check(full.fill(seat, slot, !isWide));
    if (!isWide) return readFloats(length);
    const { buffer: memory, byteOffset } = buffer(8 * length);
    const values = new NATIVE_ARRAYS[element](memory as ArrayBuffer, byteOffset, length);
    return isVector ? [...values] : values[0];
  }
}

function shelve({ place, byQuantile }: Row, parts: readonly Part[]): Shelved {
  return new Shelved(sizeOf(parts), (slot) => {
    sendParts(parts);
    checkParameters(
      full.distribution_new(slot, place, byQuantile !== undefined, byQuantile === true),
    );
  });
}

/** Throws a refusal, with its parameter's name as JavaScript spells it. */
function checkParameters(status: Status): void {
  if (status >= 0) return;
  throw new RangeError(replyText(~status).replace(/^\w+/, camelCase));
}

export function fillEach(out: unknown, draw: (place: number) => unknown): void {
  const values = out as unknown[];
  for (let place = 0; place < values.length; place++) values[place] = draw(place);
}

/**
 * `fillBuffer` is told how many values are done, and how many are wanted. In the buffer, those
 * come after `leadBytes` for each.
 */
export function fillInPieces(
  { bytes, count, valueBytes }: Fill,
  fillBuffer: (done: number, wanted: number) => Status,
  leadBytes = 0,
): void {
  const most = Math.ceil(PIECE_BYTES / (leadBytes + valueBytes));
  for (let done = 0; done < count; done += most) {
    const wanted = Math.min(most, count - done);
    const size = wanted * (leadBytes + valueBytes);
    reserve(size);
    check(fillBuffer(done, wanted));
    const start = reserve(size);
    bytes.set(heap().subarray(start + wanted * leadBytes, start + size), done * valueBytes);
  }
}
