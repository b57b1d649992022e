// The small module is compiled apart from the full one, which replaces it in every other test.

import assert from "node:assert/strict";
import test from "node:test";
import * as small from "samedice/small";
import { wasm } from "../dist/engine.js";
import { readVectors } from "./support/files.js";
import { runCases } from "./support/vectors/index.js";

test("the small module passes the vectors of seeds and draws", () => {
  assert.equal(wasm.draw_float, undefined);
  const hasItsGenerator = ([name]) => !/ generator='(?!xoshiro256starstar)/.test(name);
  for (const file of ["seeds.txt", "draws.txt"]) {
    const { passed, failures } = runCases(readVectors(file).filter(hasItsGenerator), small);
    assert.deepEqual(failures, []);
    assert.ok(passed > 0);
  }
});

test("it skips ahead, and fills bytes, as a loop of words does", () => {
  const [looped, skipped, filled] = [0, 0, 0].map((it) => small.Seed.from(it).rng());
  const words = Array.from({ length: 20_000 }, () => looped.nextU64());
  skipped.advance(words.length);
  assert.deepEqual(
    [...new BigUint64Array(filled.fillBytes(new Uint8Array(160_000)).buffer)],
    words,
  );
  assert.deepEqual([skipped.state, filled.state], [looped.state, looped.state]);
});

test("a range of numbers draws what the same range of bigints does", () => {
  // Up to one word in 256 needs a second look, which the second range passes and the first fails.
  for (const max of [16_711_935, 2 ** 24 - 1, 2 ** 24]) {
    const [quick, general] = [0, 0].map((it) => small.Seed.from(it).rng());
    for (let n = 0; n < 5000; n++) {
      assert.equal(quick.int(-7, max - 7), Number(general.int(-7n, max - 7)));
    }
    assert.equal(quick.state, general.state);
  }
});

test("a wide range takes the high half of the first fair product", () => {
  for (const count of [2n ** 32n - 1n, 2n ** 32n, 10n ** 12n + 1n, 3n ** 40n, 2n ** 64n - 1n]) {
    const [rng, words] = [0, 0].map((it) => small.Seed.from(it).rng());
    for (let n = 0; n < 500; n++) {
      const product = words.nextU64() * count;
      if (product % 2n ** 64n < 2n ** 64n % count) continue;
      assert.equal(rng.int(0n, count - 1n), product >> 64n);
    }
  }
});

// This one comes last, since it replaces the small module.
test("generators that take turns outlive the full module's arrival", async () => {
  const make = () => Array.from({ length: 5 }, (_, n) => small.Seed.from(n).rng());
  const draw = (rngs) => [...rngs, ...rngs, ...rngs].map((rng) => rng.unit());
  const [crossing, staying] = [make(), make()];
  const expected = [draw(staying), draw(staying)];
  const before = draw(crossing);
  await import("samedice");
  assert.notEqual(wasm.draw_float, undefined);
  assert.deepEqual([before, draw(crossing)], expected);
});
