import { DiceTemplate } from "samedice";
import { diceOdds, diceWarning, type TotalOdds } from "samedice/tools";
import { blaming, orRefusal } from "../mistake.js";
import type { State } from "../state.js";
import { type Code, givenOptions, literal, program, word } from "./code.js";
import { readSeed } from "./seed.js";
import { type Field, fieldOf, valuesOf } from "./values.js";

const ROLLS = 12;
const MOST_TOTALS = 120;
/** A longer list of totals loses the tails that are rarer than this. */
const THIN_TAIL = 1e-5;

export interface DiceResults {
  readonly min: number;
  readonly max: number;
  readonly mean: number | string;
  readonly warning: string | undefined;
  /** Some of the totals and how many there are, or why there are no odds. */
  readonly odds: { readonly shown: readonly TotalOdds[]; readonly count: number } | string;
  readonly rolls: readonly number[];
  readonly oddsCode: Code;
  readonly rollsCode: Code;
}

function withDice<Result>({ dice }: State, work: (template: DiceTemplate) => Result): Result {
  const locate = ({ message }: RangeError): number | undefined => {
    const [, character] = /at character (\d+)/.exec(message) ?? [];
    return character ? [...dice].slice(0, Number(character) - 1).join("").length : undefined;
  };
  return blaming("dice", () => work(new DiceTemplate(dice)), locate);
}

export function diceFields(state: State): Field[] {
  const names = withDice(state, (template) => template.valueNames);
  return names.map((name) => fieldOf(state, { name, type: "number", texts: [] }));
}

export function diceResults(state: State): DiceResults {
  const { seed, argument, expression } = readSeed(state);
  const values = valuesOf(diceFields(state));
  const dice = withDice(state, (template) => template.given(values));

  // The program would take a leading sign for an option, or for the rest of the seed.
  const typed = state.dice.trim();
  const notation = word(/^[-+]/.test(typed) ? `(${typed})` : typed) + givenOptions(values);
  const [Class, given] =
    Object.keys(values).length > 0 ? ["DiceTemplate", `.given(${literal(values)})`] : ["Dice", ""];
  const built = `const dice = new ${Class}(${literal(typed)})${given};`;
  return {
    min: dice.min,
    max: dice.max,
    mean: orRefusal(() => dice.mean()),
    warning: diceWarning(dice),
    odds: orRefusal(() => thinned(diceOdds(dice))),
    rolls: [...seed.rng().drawInto(dice, new Float64Array(ROLLS))],
    oddsCode: {
      command: `samedice roll --odds ${notation}`,
      javascript: program(
        { samedice: Class, "samedice/tools": "diceOdds" },
        built,
        "console.log(diceOdds(dice));",
      ),
    },
    rollsCode: {
      command: `samedice roll ${argument} ${notation} --count ${ROLLS}`,
      javascript: program(
        { samedice: `${Class}, SeedBox` },
        built,
        `const rng = ${expression}.rng();`,
        `for (let roll = 0; roll < ${ROLLS}; roll++) console.log(rng.draw(dice));`,
      ),
    },
  };
}

function thinned(all: readonly TotalOdds[]): DiceResults["odds"] {
  const isLikely = ({ chance, atLeast }: TotalOdds): boolean =>
    atLeast > THIN_TAIL && atLeast - chance < 1 - THIN_TAIL;
  const likely = all.length > MOST_TOTALS ? all.filter(isLikely) : all;
  const step = Math.ceil(likely.length / MOST_TOTALS);
  return { shown: likely.filter((_, place) => place % step === 0), count: all.length };
}
