// What the vectors do not reach: the forms that values take, and each quick path beside its loop.

import assert from "node:assert/strict";
import { once } from "node:events";
import test from "node:test";
import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import { Worker } from "node:worker_threads";
import { randomNormal } from "d3-random";
import * as samedice from "samedice";
import { readVectors } from "./support/files.js";
import { readCase } from "./support/vectors/format.js";
import { distribution as distributionOf } from "./support/vectors/operations.js";

const { AnyGenerator, Indexed, Loot, Noise, Normal, Seed, Snapshot, StableTable } = samedice;
const { Streams, UniformInt, WeightTree, Zeta } = samedice;

const SEED = Seed.from(42);
const times = (length, call) => Array.from({ length }, (_, n) => call(n));

test("a wide or a negative integer is a seed", () => {
  assert.deepEqual(Seed.from(2n ** 64n + 5n), Seed.from(5).fork("samedice.wide").index(1));
  const limbs = Seed.from(0)
    .fork("samedice.wide")
    .index(2n ** 64n - 1n)
    .index(0)
    .index(9);
  assert.deepEqual(Seed.from((9n << 192n) + ((2n ** 64n - 1n) << 64n)), limbs);
  for (const number of [-7, -0, -(2n ** 63n), Number.MAX_SAFE_INTEGER]) {
    assert.ok(Seed.from(number).equals(Seed.fromInput(`${number}`)));
  }
  assert.ok(!Seed.fromEntropy().equals(Seed.fromEntropy()));
});

test("generators that take turns draw what each draws alone", () => {
  const start = (n) => (n % 3 ? SEED.index(n).rng() : AnyGenerator.from(SEED.index(n), "pcg32"));
  const [rngs, drawn, order] = [times(6, start), times(6, () => []), SEED.rng()];
  for (let turn = 0; turn < 2000; turn++) {
    const n = order.int(0, 5);
    if (order.chance(0.1)) rngs[n] = rngs[n].clone();
    if (order.chance(0.1)) rngs[n] = rngs[n].constructor.parse(structuredClone(rngs[n]));
    if (order.chance(0.1)) Object.freeze(rngs[n]);
    drawn[n].push(rngs[n].unit());
  }
  for (const [n, values] of drawn.entries()) {
    assert.deepEqual(values, times(values.length, start(n).asFunction()));
  }
});

test("more generators than the module has seats for each draw what they draw alone", () => {
  const seed = Seed.from(7);
  const make = (n) =>
    n % 5 ? seed.index(n).rng() : new samedice.Streams(seed.index(n), "pcg32").stream("a");
  const crowd = Array.from({ length: 2500 }, (_, n) => ({ rng: make(n), drawn: [] }));
  const order = seed.rng();
  for (let turn = 0; turn < 20_000; turn++) {
    const { rng, drawn } = order.pick(crowd);
    drawn.push(rng.int(1, 1000));
  }
  crowd.forEach(({ rng, drawn }, n) => {
    const alone = make(n);
    assert.deepEqual([drawn, rng.state], [drawn.map(() => alone.int(1, 1000)), alone.state]);
  });
});

test("a small range rejects words as the general sampler does", () => {
  // About one word in 256 is rejected.
  const [quick, general, max] = [Seed.from(7).rng(), Seed.from(7).rng(), Math.floor(2 ** 32 / 257)];
  const drawn = Array.from({ length: 5000 }, () => BigInt(quick.int(0, max)));
  assert.deepEqual(
    drawn,
    drawn.map(() => general.int(0n, max)),
  );
  const unrejected = Seed.from(7).rng();
  unrejected.advance(drawn.length);
  assert.notEqual(quick.state, unrejected.state);
});

test("a wide range of numbers gives what the same range of bigints gives", () => {
  const MAX = Number.MAX_SAFE_INTEGER;
  const [numbers, bigints] = [SEED.rng(), SEED.rng()];
  for (const min of [-MAX, -(2 ** 31) - 1, -2, -1, 0, 2 ** 31]) {
    for (const max of [2 ** 31, 2 ** 32 - 2, 2 ** 32, 1e12, MAX - 1, MAX]) {
      assert.deepEqual(
        times(20, () => BigInt(numbers.int(min, max))),
        times(20, () => bigints.int(BigInt(min), BigInt(max))),
      );
    }
  }
});

test("a wide range takes the high half of a word times its length", () => {
  const [rng, words] = [SEED.rng(), SEED.rng()];
  for (const length of [2n ** 24n + 1n, 10n ** 9n, 2n ** 32n - 1n, 2n ** 32n, 2n ** 32n + 1n]) {
    assert.deepEqual(
      times(200, () => rng.int(0n, length - 1n)),
      times(200, () => (words.nextU64() * length) >> 64n),
    );
  }
});

test("the default generator draws the same when it is chosen by name", () => {
  const draws = (rng) =>
    times(50, () => [rng.unit(), rng.unitF32(), rng.chance(0.5), rng.nextU32(), rng.float(2, 5)]);
  assert.deepEqual(draws(AnyGenerator.from(SEED, "xoshiro256starstar")), draws(SEED.rng()));
});

test("a generator stands in for Math.random", () => {
  const rng = SEED.rng();
  const normal = (source) => times(5, randomNormal.source(source)(0, 1));
  assert.deepEqual(
    normal(SEED.rng().asFunction()),
    normal(() => rng.unit()),
  );
});

test("a seed, a generator and a snapshot go on after JSON, and in a worker", async () => {
  const [rng, streams] = [SEED.rng(), new Streams(SEED)];
  streams.stream("loot").unit();
  rng.unit();
  const save = { seed: SEED, rng, snapshot: streams.snapshot() };
  const stored = JSON.parse(JSON.stringify(save));
  const resume = ({ Rng, Seed, Streams }, { seed, rng, snapshot }) => [
    Seed.parse(seed).rng().unit(),
    Rng.parse(rng).unit(),
    Streams.fromSnapshot(snapshot).stream("loot").unit(),
  ];
  const source = `const { parentPort, workerData } = require("node:worker_threads");
    import(workerData.url).then((it) => parentPort.postMessage((${resume})(it, workerData.save)));`;
  const workerData = { url: import.meta.resolve("samedice"), save };
  const worker = new Worker(source, { eval: true, workerData });

  const expected = [SEED.rng().unit(), rng.unit(), streams.stream("loot").unit()];
  assert.deepEqual(resume(samedice, stored), expected);
  assert.deepEqual(await once(worker, "message"), [expected]);
});

test("every distribution fills an array with the values of its loop", () => {
  const cases = readVectors("catalogue.txt").filter(([name]) => name.endsWith(" calls=2000"));
  const indexed = new Indexed(SEED);
  // More than one batch of words.
  const length = 300;
  for (const [call] of cases) {
    const distribution = distributionOf(readCase(call), samedice);
    const [value] = [SEED.rng().draw(distribution)].flat();
    const Type = {
      number: call.includes("type='f32'") ? Float32Array : Float64Array,
      bigint: call.includes("type='i64'") ? BigInt64Array : BigUint64Array,
      boolean: Uint8Array,
      string: Array,
    }[typeof value];
    const array = () => new Type(length * distribution.dimensions);
    const loop = (draw) => Type.from(times(length, draw).flat());

    const [filled, looped] = [SEED.rng(), SEED.rng()];
    assert.deepEqual(
      filled.drawInto(distribution, array()),
      loop(() => looped.draw(distribution)),
      call,
    );
    assert.equal(filled.state, looped.state, call);
    const byIndex = loop((n) => indexed.draw(5 + n, distribution));
    assert.deepEqual(indexed.drawInto(5, distribution, array()), byIndex, call);
    assert.deepEqual(
      indexed.drawFor(
        times(length, (n) => 5 + n),
        distribution,
        array(),
      ),
      byIndex,
      call,
    );
  }
});

test("a long fill has no seam, and stays inside its view", () => {
  const [sphere, count] = [new samedice.UnitSphere(), 6000];
  const whole = new Float64Array(3 * count + 2);
  const [rng, indexed, view] = [SEED.rng(), new Indexed(SEED), whole.subarray(1, -1)];
  SEED.rng().drawInto(sphere, view);
  assert.deepEqual([...whole], [0, ...times(count, () => rng.draw(sphere)).flat(), 0]);

  const wrapping = times(count, (n) => BigInt.asUintN(64, BigInt(n - 3000)));
  const expected = Float64Array.from(wrapping.flatMap((index) => indexed.draw(index, sphere)));
  assert.deepEqual(indexed.drawInto(wrapping[0], sphere, view), expected);
  assert.deepEqual(indexed.drawFor(wrapping, sphere, view.fill(0)), expected);

  const words = new BigUint64Array(SEED.rng().fillBytes(new Uint8Array(80_000)).buffer);
  const again = SEED.rng();
  assert.deepEqual(
    [...words],
    times(10_000, () => again.nextU64()),
  );
});

test("a value is a bigint where its bounds are, or where a number could not hold it", () => {
  assert.equal(SEED.rng().int(1, 6), 2);
  assert.equal(SEED.rng().int(1, 6n), 2n);
  assert.equal(SEED.rng().draw(new UniformInt(1, 6)), 2);
  assert.equal(SEED.rng().draw(new UniformInt(1n, 6)), 2n);
  assert.equal(SEED.rng().draw(new Zeta(3)), 1n);
  const most = Number.MAX_SAFE_INTEGER;
  assert.equal(BigInt(SEED.rng().int(-most, most)), SEED.rng().int(BigInt(-most), most));
});

test("a table takes an object, a Map or pairs, and gives its names as they are", () => {
  const pairs = [
    ["\uFEFFa", 1],
    ["__proto__", 2],
    ["é\0🎲", 3],
  ];
  const draws = (entries) => SEED.rng().drawInto(new StableTable(entries), new Array(50));
  assert.deepEqual(new Set(draws(pairs)), new Set(pairs.map(([name]) => name)));
  assert.deepEqual(draws(new Map(pairs)), draws(pairs));
  assert.deepEqual(draws(Object.fromEntries(pairs)), draws(pairs));
});

test("a typed array from another realm will do", () => {
  const out = runInNewContext("new Float64Array(1)");
  assert.equal(SEED.rng().drawInto(new Normal(0, 1), out)[0], SEED.rng().draw(new Normal(0, 1)));
});

test("an object that was evicted from the module draws as before", () => {
  const [weights, settings] = [[1, 2, 3], { octaves: 3 }];
  const tree = new WeightTree(weights);
  for (let n = 0; n < 40; n++) tree.set(tree.push(0.1 * n) >> 1, 0.7 * n);
  const noise = new Noise(SEED, settings);
  const distributions = [
    tree,
    new samedice.AliasTable(weights),
    new samedice.Dice("4d6dl1"),
    new Loot({ chest: { coin: 1, gem: 1 } }).table("chest"),
    { draw: (rng) => noise.at([rng.unit()]) },
  ];
  const draws = (rng) => times(50, () => distributions.map((it) => rng.draw(it)));
  const before = draws(SEED.rng());
  weights.fill(1);
  settings.octaves = 1;
  for (let n = 0; n < 30_000; n++) new Normal(n, 1);
  assert.deepEqual(draws(SEED.rng()), before);
});

test("a tree gives each index once, and then nothing", () => {
  const [tree, rng] = [new WeightTree([2, 0, 5]), SEED.rng()];
  assert.deepEqual([tree.total, tree.length, tree.get(2)], [7, 3, 5]);
  assert.deepEqual(times(3, () => tree.take(rng)).sort(), [0, 2, undefined]);
  assert.equal(JSON.stringify(tree), "[0,0,0]");
});

test("dice fill an array with the totals of their loop", () => {
  const [dice, rng] = [new samedice.Dice("4d6dl1"), SEED.rng()];
  assert.deepEqual(
    [...SEED.rng().drawInto(dice, new Float64Array(20))],
    times(20, () => rng.draw(dice)),
  );
});

test("Node logs a seed and a generator as their texts", () => {
  for (const value of [SEED, SEED.rng()]) assert.equal(inspect(value), `${value}`);
});

test("odds come through", () => {
  const dice = new samedice.Dice("2d2");
  assert.deepEqual(
    [dice.mean(), dice.odds()],
    [
      3,
      [
        [2, 0.25],
        [3, 0.5],
        [4, 0.25],
      ],
    ],
  );
  const odds = new Loot({ chest: { coin: { weight: 1, count: 4 }, nothing: 3 } })
    .table("chest")
    .odds();
  assert.deepEqual(odds, [{ item: "coin", chance: 0.25, mean: 1 }]);
});

test("a file reads the same with a byte-order mark and CRLF", () => {
  const saved = (value) => `\uFEFF${JSON.stringify(value, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  const snapshot = new Streams(SEED).snapshot();
  assert.deepEqual(Snapshot.parse(saved(snapshot)), snapshot);
  assert.deepEqual(new Loot(saved({ chest: { coin: 1 } })).tableNames, ["chest"]);
});

test("JSON holds loot whole, and refuses what it would lose", () => {
  const tables = { chest: { coin: 70, gem: { weight: 5, count: "1d3" } } };
  const loot = new Loot(tables);
  assert.deepEqual(JSON.parse(JSON.stringify({ loot })).loot, tables);
  assert.equal(JSON.stringify(new Normal(0, 1)), '{"normal":{"mean":0,"std_dev":1}}');
  assert.throws(() => new Loot("[chest]\ncoin = 1"), /^RangeError.*TOML/);
});

test("a wide integer in loot stays exact through JSON", () => {
  const text = '{ "chest": { "key": { "weight": 1, "item": 9007199254740993 } } }';
  const bigint = { chest: { key: { weight: 1, item: 9007199254740993n } } };
  for (const loot of [new Loot(text), new Loot(bigint)]) {
    const again = new Loot(JSON.parse(JSON.stringify(loot)));
    assert.equal(SEED.rng().draw(again.table("chest"))[0].item, "9007199254740993");
  }
});
