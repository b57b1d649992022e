import { Dice, Loot, NewSeedCode, SeedCode } from "samedice";
import { drawn } from "./everyday.js";
import * as form from "./results.js";

/** The file is given on a line of its own, before the cases that roll it. */
let loot;

export const games = [
  [
    /^dice "(.*)"$/,
    ([notation], count) => {
      const dice = new Dice(notation);
      return drawn(count, (rng) => form.int(rng.draw(dice)));
    },
  ],
  [/^dice ends "(.*)"$/, ([it]) => form.listOf(form.int, [new Dice(it).min, new Dice(it).max])],
  [/^dice printed "(.*)"$/, ([notation]) => `${new Dice(notation)}`],
  [
    /^dice kept "(.*)"$/,
    ([notation], count) =>
      drawn(count, (rng) =>
        form.listOf((die) => form.int(die.kept), new Dice(notation).roll(rng).dice),
      ),
  ],
  [/^code new$/, (_, count) => drawn(count, (rng) => form.text(rng.draw(new NewSeedCode())))],
  [/^code seed "(.*)"$/, ([typed]) => form.seed(SeedCode.parse(typed).seed)],
  [/^code (?:printed )?"(.*)"$/, ([typed]) => `${SeedCode.parse(typed)}`],
  [/^(bag|pity) /, "the package has neither"],
  [
    /^loot file$/,
    (_, _count, file) => {
      loot = new Loot(file);
      return file;
    },
  ],
  [
    /^loot "(.*)" version (\d+)$/,
    ([name, version], count) => {
      const table = loot.table(name).atVersion(Number(version));
      const drop = ({ item, count }) => form.text(`${item}*${count}`);
      return drawn(count, (rng) => form.listOf(drop, rng.draw(table)));
    },
  ],
];
