import { noMore } from "../checks.js";
import { FROM_REGISTERS, sendText } from "../engine.js";
import { type Distribution, type Rng, use } from "../rng.js";
import { Seed } from "../seed.js";
import { full, replyText, type Status } from "./engine.js";
import { printedForm } from "./stored.js";

/** A world that players can read aloud, such as `7K3QM-X9D2M`. A wrong character or a swap is caught. */
export class SeedCode {
  /** The printed form. */
  readonly text: string;
  readonly seed: Seed;

  /** Use {@link SeedCode.parse}, or draw {@link NewSeedCode}. */
  constructor(key: typeof FROM_REGISTERS, printed: Status) {
    if (key !== FROM_REGISTERS) throw new TypeError("make a code with SeedCode.parse");
    this.text = replyText(printed);
    this.seed = new Seed(FROM_REGISTERS);
  }

  /** Case, hyphens and spaces do not matter, nor O for 0, or I or L for 1. */
  static parse(typed: string | Pick<SeedCode, "text">, ...extra: []): SeedCode {
    noMore(extra);
    sendText(printedForm(typed, "a seed code"), "a seed code");
    return new SeedCode(FROM_REGISTERS, full.code_parse());
  }

  /** Whether the text has the ten characters of a code, be its check right or wrong. */
  static resembles(typed: string, ...extra: []): boolean {
    noMore(extra);
    sendText(typed, "a seed code");
    return full.code_resembles() !== 0;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

/** `rng.draw(new NewSeedCode())` makes a code. */
export class NewSeedCode implements Distribution<SeedCode> {
  constructor(...extra: []) {
    noMore(extra);
  }

  draw(rng: Rng, ...extra: []): SeedCode {
    noMore(extra);
    return new SeedCode(FROM_REGISTERS, full.code_draw(use(rng)));
  }
}

/** What a player typed as a seed, and how it was read. */
export class SeedBox {
  /** Tell the player, since a code that lacks a character may be read as text. */
  readonly reading: "code" | "number" | "written" | "text";
  readonly seed: Seed;

  /** Use {@link SeedBox.read}. */
  constructor(key: typeof FROM_REGISTERS, reading: Status) {
    if (key !== FROM_REGISTERS) throw new TypeError("read a seed with SeedBox.read");
    this.reading = replyText(reading) as SeedBox["reading"];
    this.seed = new Seed(FROM_REGISTERS);
  }

  /** Takes a code, a number, a written seed or free text. A mistyped code throws a `RangeError`. */
  static read(typed: string, ...extra: []): SeedBox {
    noMore(extra);
    sendText(typed, "a seed");
    return new SeedBox(FROM_REGISTERS, full.seed_box());
  }
}
