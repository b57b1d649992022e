// `samedice/tools`. The site's tests also compare its results with the program's.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Dice, Loot, Seed } from "samedice";
import * as tools from "samedice/tools";
import { PROGRAM, ROOT } from "./support/files.js";

const { diceOdds, diceWarning, histogram, LootPatch, lootValues, readLoot } = tools;

const toml = (text) => readLoot(text, "toml");

function program(input, format) {
  const words = ["loot", "-", "--format", format, "--fingerprint"];
  return spawnSync(PROGRAM, words, { input, encoding: "utf8" });
}

test("a file is read, or refused, as the program does it", () => {
  const example = readFileSync(join(ROOT, "crates/samedice-games/examples/loot.toml"), "utf8");
  for (const text of [example, `\uFEFF${example.replaceAll("\n", "\r\n")}`, "a = { 'é' = 0.1 }"]) {
    assert.equal(`${toml(text).fingerprint()}\n`, program(text, "toml").stdout);
  }
  for (const [text, format, line] of [
    [" \n", "toml", undefined],
    ["[a]\nb = 1\nb = 2", "toml", 3],
    ["[a]\nDrops = 3", "toml", 2],
    ["[a]\nb = { weight = 1, table = 'a' }", "toml", undefined],
    ['{"a":\n{"b": {"chance": 5}}}', "json", 2],
  ]) {
    assert.throws(
      () => readLoot(text, format),
      (error) => {
        assert.ok(program(text, format).stderr.endsWith(`: ${error.message}\n`), error.message);
        assert.equal(error.line, line);
        return error instanceof RangeError && error instanceof tools.LootFileError === line > 0;
      },
    );
  }
});

test("a file's values come with their types", () => {
  const loot = toml(`a = { b = { weight = "@n", when = "@on and (@t == 'y' or @t == 'x')" } }`);
  assert.deepEqual(
    lootValues(loot).sort((a, b) => a.name.localeCompare(b.name)),
    [
      { name: "n", type: "number", texts: [] },
      { name: "on", type: "boolean", texts: [] },
      { name: "t", type: "string", texts: ["x", "y"] },
    ],
  );
});

test("a patch's changed rolls are those that differ", () => {
  const sides = [toml("a = { b = 3 }"), toml("a = { b = 3, c = { weight = '@n', since = 1 } }")];
  const given = { n: 1, unused: null };
  const patch = new LootPatch(...sides, "a", { given });
  const [rng, table] = [Seed.from(0).rng(), sides[1].table("a").given(given)];
  const drops = Array.from({ length: 100_000 }, () => rng.draw(table)[0].item);
  const count = drops.filter((item) => item === "c").length;
  assert.deepEqual(patch.compare(), {
    rolls: 100_000,
    changedRolls: count,
    drops: [100_000, 100_000],
    moved: [count, count],
    items: [
      { item: "b", moved: [count, 0] },
      { item: "c", moved: [0, count] },
    ],
    changes: ['table "a", entry "c": it is added'],
    hasMoreChanges: false,
  });
  assert.deepEqual(
    patch.odds().map((pair) => pair.map(({ chance }) => chance)),
    [
      [1, 0.75],
      [0, 0.25],
    ],
  );
  assert.deepEqual(new LootPatch(...sides, "a", { given, version: 0 }).compare().changes, []);
});

test("dice have odds with tails, and samples have bars", () => {
  assert.deepEqual(diceOdds(new Dice("2d2")), [
    { total: 2, chance: 0.25, atLeast: 1 },
    { total: 3, chance: 0.5, atLeast: 0.75 },
    { total: 4, chance: 0.25, atLeast: 0.25 },
  ]);
  assert.match(diceWarning(new Dice("2d6>=7")), /each die is compared/);
  assert.equal(diceWarning(new Dice("2d6>=6")), undefined);
  assert.deepEqual(histogram([3, 1, 3]), [
    { label: "1", count: 1 },
    { label: "2", count: 0 },
    { label: "3", count: 2 },
  ]);
  assert.deepEqual(histogram([]), []);
  for (const samples of [[0.5], [-Number.MAX_VALUE, Number.MAX_VALUE], [0, 5e-324]]) {
    const counts = histogram(samples).map(({ count }) => count);
    assert.equal(
      counts.reduce((a, b) => a + b),
      samples.length,
    );
  }
});

test("a bad argument is refused by name", () => {
  const loot = new Loot({ a: { b: "@n" } });
  for (const [call, name, message] of [
    [() => readLoot("a = {}", "ron"), "RangeError", /format/],
    [() => readLoot(new Uint8Array(1), "toml"), "TypeError", /file must be a string/],
    [() => readLoot("a = { '\ud800' = 1 }", "toml"), "RangeError", /surrogate/],
    [() => lootValues({ a: {} }), "TypeError", /must be a Loot/],
    [() => new LootPatch(loot, loot, "a"), "RangeError", /@n is not given/],
    [() => new LootPatch(loot, loot, "a", { given: { n: Number.NaN } }), "RangeError", /finite/],
    [() => new LootPatch(loot, loot, "a", { values: {} }), "RangeError", /no field "values"/],
    [() => new LootPatch(loot, loot, "z"), "RangeError", /no such table/],
    [() => diceOdds("2d6"), "TypeError", /must be a Dice/],
    [() => histogram([1, Number.NaN]), "RangeError", /finite/],
  ]) {
    assert.throws(call, { name, message });
  }
});
