// Loot with values and properties. The vectors hold its rolls.

import assert from "node:assert/strict";
import test from "node:test";
import { Loot, Seed } from "samedice";

const gem = {
  chance: "@luck / 4",
  when: "@tool == 'é' and not @wet",
  with: { n: "@luck", ok: true },
};
const chest = new Loot({ chest: { gem }, plain: { coin: 1 } }).table("chest");
const player = { luck: 4, tool: "é", wet: false };

test("given reads the values that the table needs, once", () => {
  const changing = { ...player, luck: 4n, bag: [new Map()] };
  const table = chest.given(changing);
  changing.luck = 0;
  assert.deepEqual(chest.valueNames, ["luck", "tool", "wet"]);
  assert.deepEqual(Seed.from(1).rng().draw(table.atVersion(0)), [
    { item: "gem", count: 1, properties: { n: 4, ok: true } },
  ]);
  assert.deepEqual(table.given({ ...player, luck: 1 }).odds(), [
    { item: "gem", chance: 0.25, mean: 0.25 },
  ]);
});

test("a drop without properties has no such field, as its copies have none", () => {
  const [drop] = Seed.from(1).rng().draw(chest.loot.table("plain"));
  assert.deepEqual([drop, drop.properties], [{ item: "coin", count: 1 }, undefined]);
});

test("a bad value is named, and nothing is drawn", () => {
  const rng = Seed.from(1).rng();
  const wide = new Loot({ t: { x: { weight: 1, with: { id: 2n ** 60n } } } }).table("t");
  for (const [call, message] of [
    [() => rng.draw(chest), /^RangeError.*@luck is not given/],
    [() => chest.given({ ...player, wet: undefined }), /^RangeError.*@wet is not given/],
    [() => chest.given({ ...player, luck: NaN }), /^RangeError.*@luck must be a finite number/],
    [
      () => chest.given({ ...player, luck: 0.5 }),
      /^RangeError.*property "n": @luck is used in dice/,
    ],
    [
      () => chest.given({ ...player, luck: "4" }),
      /^RangeError.*@luck must be a number, not a text/,
    ],
    [() => chest.given({ ...player, luck: 2n ** 60n }), /^RangeError: @luck is too large/],
    [() => chest.given({ ...player, tool: null }), /^TypeError: @tool must be a number, a boolean/],
    [() => rng.draw(wide), /^RangeError.*property is too large for a number/],
  ]) {
    assert.throws(call, message);
  }
  assert.equal(rng.state, Seed.from(1).rng().state);
});
