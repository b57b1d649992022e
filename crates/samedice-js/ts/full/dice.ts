import { floats, noMore, text } from "../checks.js";
import { sendText } from "../engine.js";
import { type BulkDistribution, type Distribution, type Rng, use } from "../rng.js";
import { exact, full, replyJson } from "./engine.js";
import { Shelved } from "./shelf.js";
import { printedForm } from "./stored.js";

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
  /** The label of the smallest part that holds it, if there is one. */
  readonly label?: string;
}

/** A labelled part of a roll, such as `(2d6 + 3)[fire]`. */
export interface RollPart {
  readonly label: string;
  /** The value of this part alone, without any sign before it. */
  readonly total: number;
  /** Whether it counts towards the total, which the loser of a `max` does not. */
  readonly kept: boolean;
  readonly dice: Die[];
}

export interface Roll {
  readonly total: number;
  readonly dice: Die[];
  /** Every part that has a label, in the order of the labels. */
  readonly parts: RollPart[];
}

type Facts = [printed: string, min: number, max: number];
type DieForm = [
  group: number,
  sides: number,
  faces: number[],
  value: number,
  kept: boolean,
  label: string | null,
];
type PartForm = [label: string, total: number, kept: boolean, firstDie: number, endDie: number];
type RollForm = [total: number, dice: DieForm[], parts: PartForm[]];

/** Dice notation, such as `2d20kh1 + 5`. A draw gives the total. */
export class Dice implements Distribution<number>, BulkDistribution<Float64Array> {
  /** The printed form. */
  readonly text: string;
  /** The least total. */
  readonly min: number;
  /** The greatest total. */
  readonly max: number;
  readonly #shelved: Shelved;

  constructor(notation: string, ...extra: []) {
    noMore(extra);
    let facts: Facts = ["", 0, 0];
    this.#shelved = new Shelved(text(notation, "notation").length, (slot) => {
      sendText(notation, "notation");
      facts = replyJson<Facts>(full.dice_new(slot));
    });
    this.text = facts[0];
    this.min = exact(facts[1], "the least total");
    this.max = exact(facts[2], "the greatest total");
  }

  /** Reads it back from its text, from JSON, or from a message that it was posted in. */
  static parse(stored: string | Pick<Dice, "text">, ...extra: []): Dice {
    noMore(extra);
    return new Dice(printedForm(stored, "stored dice"));
  }

  draw(rng: Rng, ...extra: []): number {
    if (extra.length > 0) noMore(extra);
    return full.dice_draw(use(rng), this.#shelved.slot());
  }

  drawInto(rng: Rng, out: Float64Array, ...extra: []): void {
    noMore(extra);
    floats(out, "out");
    const seat = use(rng);
    const slot = this.#shelved.slot();
    for (let place = 0; place < out.length; place++) out[place] = full.dice_draw(seat, slot);
  }

  /** The total that a draw would give, with each die. */
  roll(rng: Rng, ...extra: []): Roll {
    noMore(extra);
    const form = replyJson<RollForm>(full.dice_roll(use(rng), this.#shelved.slot()));
    const dice = form[1].map(([group, sides, faces, value, kept, label]): Die => {
      const die = { group, sides, faces, value, kept };
      return label === null ? die : { ...die, label };
    });
    const parts = form[2].map(([label, total, kept, first, end]): RollPart => {
      return { label, total, kept, dice: dice.slice(first, end) };
    });
    return { total: form[0], dice, parts };
  }

  mean(...extra: []): number {
    noMore(extra);
    return replyJson(full.dice_mean(this.#shelved.slot()));
  }

  /** Each total that can come, from the least, with its chance. */
  odds(...extra: []): [total: number, chance: number][] {
    noMore(extra);
    return replyJson(full.dice_odds(this.#shelved.slot()));
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}
