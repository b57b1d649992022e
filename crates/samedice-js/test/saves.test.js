// The JSON of each class is the form that Rust's serde has for it, and reads back.

import assert from "node:assert/strict";
import test from "node:test";
import * as samedice from "samedice";
import { argumentsOf, SEED } from "./support/calls.js";

const { Bag, ByQuantile, Cellular, Loot, Noise, Normal, Permutation, Pity, Scatter } = samedice;
const { Sobol, TruncatedNormal, WeightTree } = samedice;

const json = (value) => JSON.parse(JSON.stringify(value));

test("an object comes back from its JSON, and from a structured clone", () => {
  const rng = SEED.rng();
  const bag = new Bag(["a", "b", "c"], rng);
  bag.cycle(rng);
  for (const it of [
    bag,
    Pity.guaranteed(1 / 3, 9).withMisses(4),
    new Noise(SEED, { frequency: 1 / 3, warp: { distance: 2, frequency: 1e-11 }, period: [0, 9] }),
    new samedice.IntNoise(SEED, { width: 300, amplitude: 127, octaves: 3, gainPercent: 60 }),
    new Cellular(SEED, { metric: "chebyshev" }),
    new Scatter(SEED, 0.1 + 0.2),
    new samedice.ScatterLayers([[new Scatter(SEED, 1), 0.1 + 0.2]]),
    Pity.soft(0.1 + 0.2, 74, 90).withMisses(4),
    samedice.StableBag.fromPiles(["a", "é"], ["a"]),
    new WeightTree([1 / 3, 0, 2]),
    new Permutation(SEED, 9),
    new Permutation(SEED, 2n ** 64n - 1n),
    new Sobol(SEED, 3),
    Sobol.unscrambled(3),
    new samedice.UniformInt(-(2n ** 63n), 5n),
    new samedice.UniformDuration(1_500_000_000, 2n ** 64n - 1n),
    new samedice.StableTable({ 17: 1 / 3, inf: 2 }),
    new samedice.Binomial(1e15, 1 / 3),
    ...Object.values(samedice)
      .filter((it) => it.form)
      .map((Class) => new Class(...argumentsOf(Class))),
    new Loot({ state: { tableNames: 1 / 3 } }),
  ]) {
    for (const stored of [json(it), structuredClone(it)]) {
      assert.deepEqual(it.constructor.parse(stored), it);
    }
  }
});

test("a list that Lua wrote as an empty object loads", () => {
  for (const Class of [Bag, samedice.StableBag]) {
    assert.deepEqual(Class.parse({ pile: ["a"], discards: {} }), Class.fromPiles(["a"], []));
    assert.throws(() => Class.parse({ pile: { 1: "a" }, discards: [] }), TypeError);
  }
});

test("a bag and a pity play on from a save, and a clone goes its own way", () => {
  const rng = SEED.rng();
  const [bag, pity] = [new Bag([1, 2, 3, 4, 5], rng), new Pity(0.1)];
  const turns = (bag, pity, rng) =>
    Array.from({ length: 23 }, () => [bag.cycle(rng), pity.roll(rng)]);
  turns(bag, pity, rng);
  const saved = json({ bag, pity, rng });
  const cloned = turns(bag.clone(), pity.clone(), rng.clone());
  assert.deepEqual(turns(bag, pity, rng), cloned);
  assert.deepEqual(
    turns(Bag.parse(saved.bag), Pity.parse(saved.pity), samedice.Rng.parse(saved.rng)),
    cloned,
  );
});

test("a bag has its top first, and gives nothing once it is empty", () => {
  const [bag, rng] = [Bag.fromPiles(["a", "b"], ["c"]), SEED.rng()];
  bag.putBack("z");
  bag.discard(bag.draw(rng));
  assert.equal(JSON.stringify(bag), '{"pile":["a","b"],"discards":["c","z"]}');
  const empty = Bag.fromPiles([], []);
  assert.deepEqual([empty.draw(rng), empty.cycle(rng), empty.discards], [undefined, undefined, []]);
  assert.equal(rng.state, SEED.rng().state);
});

test("a ByQuantile of every distribution comes back, and fills as its loop draws", () => {
  const classes = Object.values(samedice).filter((it) => it.prototype?.quantile);
  assert.ok(classes.length > 25);
  const wide = new TruncatedNormal(1 / 3, 1e-20, -Infinity, 2);
  for (const inner of [wide, ...classes.map((Class) => new Class(...argumentsOf(Class)))]) {
    const it = new ByQuantile(inner).antithetic();
    assert.deepEqual(ByQuantile.parse(JSON.stringify(it), inner.constructor), it);
    const [rng, indexed] = [SEED.rng(), new samedice.Indexed(SEED)];
    const Type = inner.kind === "bernoulli" ? Uint8Array : Float64Array;
    assert.deepEqual(
      SEED.rng().drawInto(it, new Type(40)),
      new Type(40).map(() => rng.draw(it)),
    );
    assert.deepEqual(
      indexed.drawInto(0, it, new Type(9)),
      new Type(9).map((_, n) => indexed.draw(n, it)),
    );
  }
  const normal = json(new ByQuantile(new Normal(0, 1)));
  assert.throws(() => ByQuantile.parse(normal, samedice.Cauchy), /^RangeError.*"normal"/);
});

test("a permutation lists each number once", () => {
  assert.deepEqual(
    [...new Permutation(SEED, 300)].sort((a, b) => a - b),
    [...Array(300).keys()],
  );
});

test("parse restores dice, a code and a bag from JSON and from a posted message", () => {
  const { Bag, Dice, DiceTemplate, SeedCode } = samedice;
  const bag = Bag.fromPiles(["a", 2], [3]);
  for (const it of [new Dice("2d6"), new DiceTemplate("d@n"), SeedCode.parse("7K3QM-X9D2M"), bag]) {
    assert.deepEqual(it.constructor.parse(JSON.parse(JSON.stringify(it))), it);
    assert.deepEqual(it.constructor.parse(structuredClone(it)), it);
  }
  assert.deepEqual(Bag.parse(JSON.stringify(bag)), bag);
});
