import assert from "node:assert/strict";
import test from "node:test";
import * as samedice from "samedice";

const { AliasTable, AnyGenerator, Binomial, Cellular, Dice, DistinctIndices, Indexed } = samedice;
const { Loot, Noise, Normal, Rng, Scatter, Seed, SeedCode, Snapshot, Streams, WeightTree } =
  samedice;

const SEED = Seed.from(42);
const normal = new Normal(0, 1);

test("a whole number is never rounded", () => {
  const takers = [
    (n) => Seed.from(n),
    (n) => SEED.index(n),
    (n) => SEED.at([1, n]),
    (n) => SEED.rng().int(0, n),
    (n) => SEED.rng().int(n, 2n ** 61n),
    (n) => SEED.rng().advance(n),
    (n) => SEED.rng().partialShuffle([1, 2], n),
    (n) => new Binomial(n, 0.5),
    (n) => new samedice.UniformInt(0, n),
    (n) => new samedice.MultivariateHypergeometric([n], 0),
    (n) => new DistinctIndices(n, 1),
    (n) => new Indexed(SEED).rng(n),
    (n) => new Indexed(SEED).drawInto(n, normal, new Float64Array(1)),
    (n) => new Indexed(SEED).drawFor([n], normal, new Float64Array(1)),
    (n) => new WeightTree([1, 1]).set(n, 1),
    (n) => new Noise(SEED, { octaves: n }),
    (n) => new Noise(SEED).fill({ start: [n], size: [1] }),
    (n) => new Noise(SEED).fill({ start: [0], size: [n] }),
    (n) => new Loot({ chest: { coin: 1 } }).table("chest").atVersion(n),
  ];
  for (const take of takers) {
    take(1);
    for (const bad of [1.5, NaN, Infinity, 2 ** 53])
      assert.throws(() => take(bad), RangeError, `${take}`);
    for (const bad of ["1", null, true, [1]]) assert.throws(() => take(bad), TypeError, `${take}`);
  }
});

test("a refusal names its cause, and draws nothing", () => {
  const rng = SEED.rng();
  const hoard = new Loot({ hoard: { gold: { weight: 1, count: 2n ** 53n + 1n } } });
  for (const [call, expected] of [
    [() => Seed.from("42"), /^TypeError.*fromInput/],
    [() => new Seed(42), /^TypeError.*Seed\.from/],
    [() => Seed.from(-(2n ** 63n) - 1n), /^RangeError.*-2\^63/],
    [() => SEED.index(-1), /^RangeError: index must be from 0/],
    [() => SEED.fork(7), /^TypeError: name must be a string, not number/],
    [() => SEED.fork("\uD83C"), /^RangeError.*surrogate/],
    [() => SEED.fork("npcs", 3), /^TypeError: fork takes one name/],
    [() => SEED.index(3, 4), /^TypeError: index takes one number/],
    [() => rng.draw(new Loot({ chest: { coin: 1 } })), /^TypeError.*loot\.table/],
    [() => SEED.at(3, 4), /^TypeError: coordinates must be an array/],
    [() => Rng.parse(AnyGenerator.from(SEED, "pcg32")), /^RangeError.*AnyGenerator/],
    [() => Rng.parse(`xoshiro256starstar:${"0".repeat(64)}`), /^RangeError.*not all 0/],
    [() => rng.unit.call(undefined), /^TypeError.*asFunction/],
    [() => rng.int(2, 1), /^RangeError: min must be at most max/],
    [() => rng.int(6), /^TypeError: max/],
    [() => rng.int(0n, 2n ** 64n), /^RangeError: max - min/],
    [() => rng.shuffle(Object.freeze([1, 2])), /^TypeError.*frozen/],
    [() => rng.shuffle(new Array(2 ** 31)), /^RangeError.*128 MiB/],
    [() => rng.draw(Normal), /^TypeError: distribution/],
    [() => rng.drawInto(normal, new Int32Array(4)), /^TypeError.*Float64Array, not Int32Array/],
    [() => rng.drawInto(new samedice.Zeta(2), new Float64Array(4)), /^TypeError.*BigUint64Array/],
    [() => rng.drawInto(new samedice.UnitDisc(), new Float64Array(3)), /multiple of 2/],
    [() => new Normal(0, -1), /^RangeError: stdDev must be/],
    [() => new Normal(0), /^TypeError: stdDev must be a number, not undefined/],
    [() => new AliasTable([1, "2"]), /^TypeError: each of weights/],
    [() => new Noise(structuredClone(SEED)), /^TypeError.*parse/],
    [() => new Noise(SEED, { octaves: 40 }), /^RangeError: octaves must be from 1 to 32$/],
    [() => new Noise(SEED, { frequency: NaN }), /^RangeError: frequency must be finite/],
    [() => new Noise(SEED, { octave: 2 }), /^RangeError: settings has no field "octave"/],
    [() => new Noise(SEED, new Map([["octaves", 2]])), /^TypeError: settings .* not Map/],
    [() => new Noise(SEED).fill({ start: [0], size: [1], stepp: 2 }), /no field "stepp"/],
    [() => new Loot({ chest: { a: 1, b: undefined } }), /^TypeError: "b" .* not undefined/],
    [() => new Loot({ chest: { a: { weight: 1, item: 2 ** 53 } } }), /^RangeError: item .*bigint/],
    [() => SEED.rng("pcg64"), /^TypeError.*AnyGenerator/],
    [() => rng.pick([1, 2], [9, 1]), /^TypeError.*AliasTable/],
    [() => rng.draw(hoard.table("hoard")), /^RangeError: a drop's count or property is too large/],
    [() => new Dice("d9007199254740993 >= 5").roll(rng), /^RangeError: a die is too large/],
    [() => new Scatter(SEED, 1).points([0, 0], [1e4, 1e4]), /^RangeError: area/],
    [() => new Dice("d9007199254740993"), /^RangeError.*too large for a number/],
    [() => new Loot({ chest: { gem: { weight: 1, table: "gems" } } }), /^RangeError.*gems/],
    [() => new Loot({ chest: { coin: 1 } }).table("boss"), /^RangeError.*boss/],
    [() => SeedCode.parse("7K3QN-X9D2M"), /^RangeError.*mistyped/],
    [() => new Streams(SEED).stream("npc", 1), /^TypeError: stream takes one name/],
    [() => new Streams(SEED, "mt19937"), /^RangeError.*pcg32/],
    [() => Seed.fromStrictInput("0x2a"), /^RangeError.*decimal number/],
    [() => samedice.SeedBox.read("7K3QU-X9D2M"), /^RangeError.*code/],
    [
      () => samedice.Pity.guaranteed(0.01, 5),
      /^RangeError: rate must be at least 1 \/ tries[^\d]*$/,
    ],
    [() => samedice.math.powi(2, 0.5), /^RangeError: n must be a whole number/],
    [() => new samedice.Permutation(SEED, 3).get(3), /^RangeError: index must be below/],
    [() => new samedice.Sobol(SEED, 2).pointsInto(0, new Float64Array(3)), /^RangeError: out/],
    [() => new samedice.ByQuantile(new samedice.Zeta(2)), /^TypeError.*has quantiles/],
    [() => new samedice.UniformInt(0, 2 ** 40).cdf(1), /^RangeError.*32 bits/],
    [() => samedice.Trace.parse(`${new Streams(SEED).snapshot()}`), /^RangeError.*trace/],
    [() => new Streams(SEED).stream(""), /^RangeError.*name/],
    [() => Snapshot.parse(new Uint8Array(3)), /^TypeError.*fromBytes/],
  ]) {
    assert.throws(call, expected, `${call}`);
  }
  assert.equal(rng.state, SEED.rng().state);
});

test("a shuffle that cannot write every item loses none", () => {
  const items = Object.defineProperty([1, 2, 3, 4, 5], 3, { writable: false });
  assert.throws(() => SEED.rng().shuffle(items), /^TypeError: item 3 is frozen or read-only/);
  assert.deepEqual(items, [1, 2, 3, 4, 5]);
});

test("an error shows no control character of the input", () => {
  const name = "\x1b[2J\n\x9b\u202e";
  for (const call of [
    () => new Noise(SEED, { [name]: 1 }),
    () => new Noise(SEED, { fractal: name }),
    () => new Cellular(SEED, { warp: { [name]: 1 } }),
    () => new Loot({ chest: { coin: { [name]: 1 } } }),
    () => new Loot({ chest: { [name]: undefined } }),
    () => new Loot({ chest: { coin: 1 } }).table(name),
    () => new Dice(name),
    () => new samedice.StableTable({ [name]: -1 }),
    () => AnyGenerator.from(SEED, name),
    () => SeedCode.parse(name),
    () => Snapshot.parse({ ...new Streams(SEED).snapshot(), [name]: 1 }),
  ]) {
    assert.throws(call, ({ message }) => !/[\p{Cc}\u202e]/u.test(message), `${call}`);
  }
});

test("a failed load changes nothing", () => {
  const streams = new Streams(SEED);
  streams.stream("loot").unit();
  const json = JSON.stringify(streams);
  const foreign = { ...new Streams(Seed.from(1)).snapshot(), generator: "pcg32" };
  for (const bad of [json.slice(0, -3), json.replace('"1"', '"x"'), foreign, {}]) {
    assert.throws(() => streams.load(bad), RangeError);
    assert.equal(JSON.stringify(streams), json);
  }
});

test("no arguments trap the module, or disturb another generator", () => {
  const odd = [
    ...[
      undefined,
      null,
      true,
      Symbol.iterator,
      () => 1,
      {},
      { length: 2 ** 40 },
      new Map([["a", 1]]),
    ],
    ...[0, -0, 1, 2, 3, -1, 0.5, NaN, Infinity, -Infinity, 1e15, 1e300, 2 ** 31, 2 ** 32, 5e-324],
    ...[0n, -1n, 2n ** 63n, 2n ** 64n, 2n ** 200n],
    ...["", "a", "z", "chest", "d6", "pcg64", "\uDC00", "é\0", "[".repeat(9999), "(".repeat(999)],
    ...[
      [],
      [0],
      [1, 2],
      [0.5, 1e300],
      [NaN, 1],
      [1, 2, 3, 4],
      [1, 2, 3, 4, 5],
      [["a", 1]],
      [[]],
      [null],
    ],
    ...[new Uint8Array(16), new Float64Array(0), new Float64Array(2), new BigUint64Array(2)],
    ...[
      { start: [2n ** 63n - 1n], size: [2] },
      { start: [0, 0], size: [0, 2 ** 32 - 1] },
    ],
    ...[{ start: [0], size: [2], step: NaN }, { period: [1e-300] }, { words: [0, 0, 0, 0.5] }],
    ...[{ state: 1 }, SEED, SEED.rng(), normal, new samedice.UniformText("ab", 2), new Dice("d6!")],
  ];
  const loot = new Loot({ chest: { coin: 1 } });
  const traced = new Streams(SEED);
  traced.tracer.start(9);
  const subjects = [
    ...[
      traced,
      traced.tracer,
      traced.tracer.trace(),
      samedice.Trace,
      samedice.Pity,
      samedice.Sobol,
    ],
    ...[new samedice.Pity(0.5), new samedice.Sobol(SEED, 2), new samedice.Permutation(SEED, 3)],
    ...[Noise, samedice.SeedBox, samedice.ByQuantile, new samedice.ByQuantile(normal)],
    ...[Seed, Rng, AnyGenerator, Snapshot, Streams, SeedCode, Dice, Loot, SEED, SEED.rng(), loot],
    ...[new Indexed(SEED), new Indexed(SEED).rng(0), new Streams(SEED), new WeightTree([1])],
    ...[new Noise(SEED), new Cellular(SEED), new Scatter(SEED, 1), loot.table("chest"), normal],
  ];
  const methodsOf = (subject, owner = subject) =>
    [Object.prototype, Function.prototype].includes(owner)
      ? []
      : Object.entries(Object.getOwnPropertyDescriptors(owner))
          .filter(([name, { value }]) => typeof value === "function" && name !== "constructor")
          .map(([, { value }]) => value.bind(subject))
          .concat(methodsOf(subject, Object.getPrototypeOf(owner)));
  const constructors = Object.values(samedice)
    .filter((it) => it !== samedice.selfTest && it !== samedice.math)
    .map(
      (Class) =>
        (...values) =>
          new Class(...values),
    );

  const [chooser, twin] = [SEED.rng(), SEED.rng()];
  let [draws, accepted] = [0, 0];
  for (const call of [...constructors, ...subjects.flatMap((it) => methodsOf(it))]) {
    for (let attempt = 0; attempt < 400; attempt++) {
      const values = Array.from(
        { length: 1 + (attempt % 4) },
        () => odd[Math.floor(chooser.unit() * odd.length)],
      );
      draws += values.length;
      try {
        const made = call(...values.map((it) => (Array.isArray(it) ? [...it] : it)));
        if (made?.draw?.length === 1) SEED.rng().draw(made);
        accepted++;
      } catch (error) {
        assert.ok(error instanceof RangeError || error instanceof TypeError, error);
      }
    }
  }
  assert.ok(accepted > 1000);
  twin.advance(draws);
  assert.equal(chooser.state, twin.state);
});

test("the limit on an area counts in gaps", () => {
  assert.ok(new Scatter(SEED, 1000).points([0, 0], [1e4, 1e4]).length > 0);
});
