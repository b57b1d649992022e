import { arrayType, wrongType } from "../checks.js";
import { encode } from "../engine.js";
import { type BulkDistribution, type Distribution, type Rng, use } from "../rng.js";
import { exact, full, replyJson } from "./engine.js";
import { sendParts } from "./packing.js";
import { Shelved } from "./shelf.js";

/** One die of a roll. */
export interface Die {
  /** Which group of dice in the notation it belongs to, from 0. */
  readonly group: number;
  readonly sides: number;
  /** Its face, and one more for each explosion. A face that was rerolled is not listed. */
  readonly faces: number[];
  /** What it is worth if it is kept. */
  readonly value: number;
  readonly kept: boolean;
}

export interface Roll {
  readonly total: number;
  readonly dice: Die[];
}

type Facts = [printed: string, min: number, max: number];
type DieForm = [group: number, sides: number, faces: number[], value: number, kept: boolean];

/** Dice notation, such as `2d20kh1 + 5`. A draw gives the total. */
export class Dice implements Distribution<number>, BulkDistribution<Float64Array> {
  /** The least total. */
  readonly min: number;
  /** The greatest total. */
  readonly max: number;
  readonly #printed: string;
  readonly #shelved: Shelved;

  constructor(notation: string) {
    const bytes = encode(notation, "notation");
    let facts: Facts = ["", 0, 0];
    this.#shelved = new Shelved(bytes.length, (slot) => {
      sendParts([bytes]);
      facts = replyJson<Facts>(full.dice_new(slot));
    });
    this.#printed = facts[0];
    this.min = exact(facts[1], "the least total");
    this.max = exact(facts[2], "the greatest total");
  }

  draw(rng: Rng): number {
    const slot = this.#shelved.slot();
    use(rng);
    return full.dice_draw(slot);
  }

  drawInto(rng: Rng, out: Float64Array): void {
    if (arrayType(out) !== "Float64Array") throw wrongType("out", "a Float64Array", out);
    for (let place = 0; place < out.length; place++) out[place] = this.draw(rng);
  }

  /** The total that a draw would give, with each die. */
  roll(rng: Rng): Roll {
    const slot = this.#shelved.slot();
    use(rng);
    const [total, dice] = replyJson<[number, DieForm[]]>(full.dice_roll(slot));
    const die = ([group, sides, faces, value, kept]: DieForm): Die => {
      return { group, sides: exact(sides, "a die"), faces, value: exact(value, "a die"), kept };
    };
    return { total, dice: dice.map(die) };
  }

  mean(): number {
    return replyJson(full.dice_mean(this.#shelved.slot()));
  }

  /** Each total that can come, from the least, with its chance. */
  odds(): [total: number, chance: number][] {
    return replyJson(full.dice_odds(this.#shelved.slot()));
  }

  toString(): string {
    return this.#printed;
  }

  toJSON(): string {
    return this.#printed;
  }
}
