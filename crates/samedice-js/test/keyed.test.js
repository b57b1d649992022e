// Draws by key, and exact sums. The vectors hold their bits.

import assert from "node:assert/strict";
import test from "node:test";
import * as samedice from "samedice";

const { ByQuantile, Categorical, Dice, Keyed, Normal, Seed, Sum, sum, UniformText, UnitSphere } =
  samedice;
const WORLD = Seed.from(42);
const NORMAL = new Normal(0, 1);

test("a row draws what its fork draws, in every way and across pieces", () => {
  const keys = Array.from({ length: 6000 }, (_, n) => [`é${n}`, n % 2 ? n : `${n}`]);
  const keyed = new Keyed(WORLD, keys);
  const forks = keys.map(([name], n) => WORLD.fork("x").fork(name).index(n));
  for (const [it, out] of [
    [NORMAL, new Float64Array(6000)],
    [new ByQuantile(NORMAL).antithetic(), new Float64Array(6000)],
    [new Categorical([1, 0, 3]), new Float64Array(6000)],
    [new UnitSphere(), new Float64Array(18000)],
    [new UniformText("abc", 4), new Array(6000).fill("")],
    [new Dice("3d6")],
  ]) {
    const expected = forks.map((seed) => seed.rng().draw(it));
    assert.deepEqual(keyed.draw("x", it), expected);
    if (out) assert.deepEqual([...keyed.drawInto("x", it, out)], expected.flat());
  }
});

test("an integer is one key in every type", () => {
  const expected = [
    WORLD.fork("x")
      .index(2n ** 64n - 7n)
      .rng()
      .draw(NORMAL),
  ];
  for (const keys of [[-7], [-7n], ["-7"], [[-7]], Int8Array.of(-7), BigUint64Array.of(-7n)]) {
    assert.deepEqual(new Keyed(WORLD, keys).draw("x", NORMAL), expected);
  }
});

test("what is no key is refused at once", () => {
  for (const key of [
    0.5,
    Number.NaN,
    2 ** 53,
    2n ** 64n,
    -(2n ** 63n) - 1n,
    "\uD800",
    [],
    [1, 2],
  ]) {
    assert.throws(() => new Keyed(WORLD, [1, key]), RangeError);
  }
  for (const key of [null, undefined, true, new Date(), Uint8Array.of(1), { id: 1 }]) {
    assert.throws(() => new Keyed(WORLD, [1, key]), /^TypeError: a key must be/);
  }
  assert.throws(() => new Keyed(WORLD, [1]).rng("x", 1), /row must be below 1/);
});

test("a sum is exact across pieces, and a bad term adds nothing", () => {
  const terms = [2 ** 80, ...Array.from({ length: 3000 }, (_, n) => n), -(2 ** 80)];
  for (const list of [terms, Float64Array.from(terms), Float32Array.from(terms)]) {
    assert.equal(sum(list), 1500 * 2999);
  }
  const total = new Sum();
  total.add(0.5);
  assert.throws(() => total.add([...terms, "1"]), TypeError);
  assert.equal(Sum.fromBytes(total.toBytes()).value, 0.5);
  assert.throws(() => Sum.fromBytes(new Uint8Array(273).fill(4)), RangeError);
});
