// What the classes of distributions.ts share.

import type { BulkDistribution, Distribution, Rng } from "../rng.js";
import type { Part } from "./packing.js";
import { type Fill, type Row, Sampler } from "./sampler.js";
import { Unstored } from "./unstored.js";

/** What counts and indices can be drawn into. Those that are drawn as bigints need the second. */
export type Counts = Float64Array | BigUint64Array;
/** What signed integers can be drawn into. Those that are drawn as bigints need the second. */
export type Integers = Float64Array | BigInt64Array;
/** A bigint for a bigint, and a number for a number. */
export type Widened<Bound> = Bound extends bigint ? bigint : number;

/** A distribution of the catalogue, which gives `Value` and fills `Out`. */
export abstract class Catalogued<Value, Out>
  extends Unstored
  implements Distribution<Value>, BulkDistribution<Out>
{
  readonly #sampler: Sampler;

  protected constructor(row: Row, parts: readonly Part[]) {
    super();
    this.#sampler = new Sampler(row, parts);
  }

  /** How many numbers one value has: 1, unless it is a vector. */
  get dimensions(): number {
    return this.#sampler.dimensions();
  }

  /** The same as `rng.draw(this)`. */
  draw(rng: Rng): Value {
    return this.#sampler.draw(rng) as Value;
  }

  /** The same as `rng.drawInto(this, out)`. Vectors go into it one after another. */
  drawInto(rng: Rng, out: Out): void {
    this.#sampler.drawInto(rng, out);
  }

  /** @internal */
  prepare(out: Out): Fill | undefined {
    return this.#sampler.prepare(out);
  }
}
