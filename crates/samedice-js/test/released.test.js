// The package 0.1.1 wrote released/saves.jsonl: a class, its JSON, and what was drawn next. Never
// write that file again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import * as samedice from "samedice";
import { players } from "./support/released.js";

const lines = readFileSync(new URL("released/saves.jsonl", import.meta.url), "utf8");
const saves = lines.trim().split("\n").map(JSON.parse);

test("the constructor takes released loot too, unless it holds a name that was misread", () => {
  const [plain, odd, misread] = saves.filter(([kind]) => kind === "Loot").map(([, saved]) => saved);
  for (const saved of [plain, odd])
    assert.deepEqual(new samedice.Loot(saved), samedice.Loot.fromStoredJson(saved));
  for (const read of [(it) => new samedice.Loot(it), samedice.Loot.parse])
    assert.throws(() => read(misread), /^RangeError.*to keep an item of this name/);
  const kept = samedice.Loot.fromStoredJson(misread);
  assert.equal(samedice.Loot.parse(JSON.stringify(kept)).fingerprint(), kept.fingerprint());
});

for (const [name, play] of Object.entries(players(samedice))) {
  test(`a released ${name} opens, and draws what it drew`, () => {
    const own = saves.filter(([kind]) => kind === name);
    assert.ok(own.length > 0);
    for (const [, saved, drawn] of own) assert.deepEqual(play(saved), drawn);
  });
}
