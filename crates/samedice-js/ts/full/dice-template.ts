import { noMore, text } from "../checks.js";
import { sendText } from "../engine.js";
import { Dice } from "./dice.js";
import { full, replyJson, replyText } from "./engine.js";
import { encode, sendParts } from "./packing.js";
import { printedForm } from "./stored.js";
import { packValues, pickValues, type Values } from "./values.js";

/** Dice notation that names values from the game, such as `1d8 + @str`. */
export class DiceTemplate {
  /** The printed form. */
  readonly text: string;
  /** The names of the values that it needs, without their `@`. */
  readonly valueNames: readonly string[];
  /** As it was typed, which is what an error counts characters in. */
  readonly #notation: Uint8Array;

  constructor(notation: string, ...extra: []) {
    noMore(extra);
    sendText(text(notation, "notation"), "notation");
    const [printed, names] = replyJson<[string, string[]]>(full.dice_template());
    this.text = printed;
    this.valueNames = Object.freeze(names);
    this.#notation = encode(notation, "notation");
  }

  /** Reads it back from its text, from JSON, or from a message that it was posted in. */
  static parse(stored: string | Pick<DiceTemplate, "text">, ...extra: []): DiceTemplate {
    noMore(extra);
    return new DiceTemplate(printedForm(stored, "stored dice"));
  }

  /** The dice with these values, each of which must be a whole number. */
  given(values: Values, ...extra: []): Dice {
    noMore(extra);
    sendParts([this.#notation, ...packValues(pickValues(values, this.valueNames))]);
    return new Dice(replyText(full.dice_given()));
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}
