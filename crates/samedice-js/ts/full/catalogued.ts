// What the classes of distributions.ts share.

import { float, noMore } from "../checks.js";
import { type BulkDistribution, type Distribution, use as imported, type Rng } from "../rng.js";
import { type Form, writeDistribution } from "./distribution-json.js";
import type { Part } from "./packing.js";
import { type Row, Sampler } from "./sampler.js";

/** V8 looks an imported name up at each use, but not a constant of this file. */
const use = imported;

/** What counts and indices can be drawn into. Those that are drawn as bigints need the second. */
export type Counts = Float64Array | BigUint64Array;
/** What signed integers can be drawn into. Those that are drawn as bigints need the second. */
export type Integers = Float64Array | BigInt64Array;
/** A bigint for a bigint, and a number for a number. */
export type Widened<Bound> = Bound extends bigint ? bigint : number;

/** A distribution of the catalogue, which gives `Value` and fills `Out`. */
export abstract class Catalogued<Value, Out> implements Distribution<Value>, BulkDistribution<Out> {
  /** Its name in the catalogue, such as `"log-normal"`. */
  readonly kind: string;
  readonly #sampler: Sampler;

  protected constructor(row: Row, parts: readonly Part[], extra: []) {
    noMore(extra);
    this.kind = row.kind;
    this.#sampler = new Sampler(row, parts);
  }

  /** How many numbers one value has: 1, unless it is a vector. */
  get dimensions(): number {
    return this.#sampler.dimensions();
  }

  /** The same as `rng.draw(this)`. */
  draw(rng: Rng, ...extra: []): Value {
    if (extra.length > 0) noMore(extra);
    return this.#sampler.draw(use(rng)) as Value;
  }

  /** The same as `rng.drawInto(this, out)`. Vectors go into it one after another. */
  drawInto(rng: Rng, out: Out, ...extra: []): void {
    noMore(extra);
    this.#sampler.drawInto(use(rng), rng, out);
  }

  /** What the class's `parse` reads, and Rust's `AnyDistribution`. */
  toJSON(): object {
    return writeDistribution((this.constructor as unknown as { form: Form }).form, this);
  }

  /** @internal */
  get sampler(): Sampler {
    return this.#sampler;
  }
}

/**
 * A distribution with tails and quantiles. As with `Math`, NaN or a probability outside 0 to 1 gives
 * NaN.
 */
export abstract class WithQuantiles<Value, Out> extends Catalogued<Value, Out> {
  /** The probability of a value at or below `x`. */
  cdf(x: number, ...extra: []): number {
    noMore(extra);
    return this.sampler.quantile(0, float(x, "x"));
  }

  /** The probability of a value above `x`. Unlike `1 - cdf(x)`, it stays accurate far out. */
  upperTail(x: number, ...extra: []): number {
    noMore(extra);
    return this.sampler.quantile(1, float(x, "x"));
  }

  /** The least value whose `cdf` is `p` or more. */
  quantile(p: number, ...extra: []): number {
    noMore(extra);
    return this.sampler.quantile(2, float(p, "p"));
  }

  /** The least value whose `upperTail` is `p` or less. */
  upperQuantile(p: number, ...extra: []): number {
    noMore(extra);
    return this.sampler.quantile(3, float(p, "p"));
  }
}

/**
 * The sampler of a distribution of single numbers, which can be drawn with no `Rng` object.
 * @internal
 */
export function numberSampler(distribution: Distribution<unknown>): Sampler | undefined {
  if (distribution?.draw !== Catalogued.prototype.draw) return undefined;
  const { sampler } = distribution as Catalogued<unknown, unknown>;
  return sampler.isNumber ? sampler : undefined;
}
