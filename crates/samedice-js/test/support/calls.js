// A sound example of every public call. calls.test.js fails if an export has a call that is not here.

import * as samedice from "samedice";

const { AnyGenerator, Cellular, Dice, DistinctIndices, Indexed, Loot, NewSeedCode } = samedice;
const { Noise, Normal, Rng, Scatter, Seed, SeedCode, Snapshot, Streams, UniformText } = samedice;
const { Bag, ByQuantile, LatinHypercube, Permutation, Pity, SeedBox, Sobol, Trace } = samedice;
const { DiceTemplate, ScatterLayers, StableBag, WeightTree } = samedice;

export const SEED = Seed.from(42);
export const Catalogued = Object.getPrototypeOf(UniformText);

/** Stands for the generator that the test watches. */
export const RNG = Symbol("the generator");
/** Wraps an argument of which every type is meant. */
export class Anything {
  constructor(value) {
    this.value = value;
  }
}

const items = () => [new Anything(5), 6, 7];
const floats = (length) => new Float64Array(length);
const loot = (coin = 3) => new Loot({ chest: { coin, gem: { weight: "@luck", since: 1 } } });
const chest = (luck) => loot().table("chest").given({ luck });
const warp = () => ({ distance: 2, frequency: 0.5, octaves: 2 });

function moved(seed = SEED, steps = 1) {
  const streams = new Streams(seed);
  streams.stream("loot").advance(steps);
  return streams;
}

function traced(gold = 7) {
  const streams = moved();
  streams.tracer.start(9);
  streams.beginTick(1);
  streams.note("gold", gold);
  return streams;
}

const trace = (gold) => traced(gold).tracer.trace();
const json = (value) => JSON.parse(JSON.stringify(value));

/**
 * By class: two `objects` that differ, and the arguments of its constructor (`new`), of its `statics`
 * and of the first object's `methods`. Each gives all its optional arguments.
 */
export const EXAMPLES = {
  Seed: () => ({
    objects: [SEED, SEED.index(0)],
    statics: {
      from: [7],
      fromText: ["isles"],
      fromData: [Uint8Array.of(1, 2)],
      fromInput: ["7"],
      fromStrictInput: ["7"],
      fromEntropy: [],
      fromBytes: [SEED.toBytes()],
      parse: [`${SEED}`],
    },
    methods: { fork: ["a"], index: [7], at: [[3, -7]], rng: [], equals: [SEED], toBytes: [] },
  }),
  Rng: (rng) => ({
    objects: [rng, SEED.rng()],
    statics: { parse: [`${SEED.rng()}`] },
    methods: {
      int: [3, 900],
      unit: [],
      unitF32: [],
      float: [2, 5],
      floatF32: [2, 5],
      chance: [0.5],
      pick: [items()],
      shuffle: [items()],
      partialShuffle: [items(), 2],
      draw: [new Normal(0, 1)],
      drawInto: [new Normal(0, 1), floats(3)],
      nextU32: [],
      nextU64: [],
      fillBytes: [new Uint8Array(3)],
      advance: [7],
      asFunction: [],
      clone: [],
    },
  }),
  AnyGenerator: () => ({
    objects: [AnyGenerator.from(SEED, "pcg32"), AnyGenerator.from(SEED, "pcg64")],
    statics: { from: [SEED, "pcg32"], parse: [`${SEED.rng()}`] },
  }),
  Stream: () => ({
    objects: [moved(SEED, 0).stream("loot"), moved(SEED, 1).stream("loot")],
  }),
  Streams: () => ({
    objects: [moved(), moved(SEED, 2)],
    new: [SEED, "pcg32"],
    statics: { fromSnapshot: [moved().snapshot()] },
    methods: {
      stream: ["loot"],
      restart: ["loot"],
      reseed: [SEED.index(1)],
      snapshot: [],
      checksum: [],
      load: [moved(SEED, 5).snapshot()],
      checkpoint: [],
      restore: [moved(SEED, 5).checkpoint()],
      beginTick: [7],
      note: ["gold", new Anything(7)],
      noteFloat: ["gold", 7],
      noteDuration: ["wait", 7n],
    },
  }),
  Checkpoint: () => ({ objects: [moved().checkpoint(), moved(SEED, 2).checkpoint()] }),
  Tracer: () => ({
    objects: [traced().tracer, traced(8).tracer],
    methods: { start: [9], stop: [], markRollback: [], trace: [] },
  }),
  Trace: () => ({
    objects: [trace(), trace(8)],
    statics: { parse: [json(trace())] },
    methods: { compare: [trace(8), { ignoreSites: true, strict: true }], toJsonLines: [] },
  }),
  Comparison: () => ({ objects: [trace().compare(trace()), trace().compare(trace(8))] }),
  Snapshot: () => ({
    objects: [moved().snapshot(), moved(SEED, 2).snapshot()],
    statics: { parse: [{ ...moved().snapshot() }], fromBytes: [moved().snapshot().toBytes()] },
    methods: { checksum: [], toBytes: [] },
  }),
  Catalogued: () => ({
    objects: [new UniformText("ab", 2), new UniformText("ab", 3)],
    methods: { draw: [RNG], drawInto: [RNG, items()] },
  }),
  WithQuantiles: () => ({
    objects: [new Normal(0, 1), new Normal(0, 2)],
    methods: { cdf: [2], upperTail: [2], quantile: [0.25], upperQuantile: [0.25] },
  }),
  ByQuantile: () => ({
    objects: [new ByQuantile(new Normal(0, 1)), new ByQuantile(new Normal(0, 1)).antithetic()],
    new: [new Normal(0, 1)],
    statics: {
      parse: [{ distribution: { normal: { mean: 2, std_dev: 3 } }, antithetic: true }, Normal],
    },
    methods: { antithetic: [] },
  }),
  Permutation: () => ({
    objects: [new Permutation(SEED, 9), new Permutation(SEED, 8)],
    new: [SEED, 9],
    statics: { parse: [json(new Permutation(SEED, 9))] },
    methods: { get: [2], position: [2] },
  }),
  Sobol: () => ({
    objects: [new Sobol(SEED, 2), Sobol.unscrambled(2)],
    new: [SEED, 2],
    statics: { unscrambled: [2], parse: [json(new Sobol(SEED, 2))] },
    methods: { coordinate: [3, 1], pointsInto: [3, floats(4)] },
  }),
  LatinHypercube: () => ({
    objects: [new LatinHypercube(2, 3), new LatinHypercube(3, 2)],
    new: [2, 3],
    methods: { draw: [RNG] },
  }),
  Bag: () => ({
    objects: [Bag.fromPiles([], [1, 2, 3]), Bag.fromPiles([1, 2, 3], [])],
    new: [items(), RNG],
    statics: { fromPiles: [items(), items()], parse: [{ pile: items(), discards: items() }] },
    methods: {
      draw: [RNG],
      cycle: [RNG],
      discard: [new Anything(4)],
      putBack: [new Anything(4)],
      reshuffle: [RNG],
      clone: [],
    },
  }),
  StableBag: () => ({
    objects: [StableBag.fromPiles([], ["a", "b"]), StableBag.fromPiles(["a", "b"], [])],
    new: [["a", "b", "a"], RNG],
    statics: { fromPiles: [["a"], ["b"]], parse: [{ pile: ["a"], discards: ["b"] }] },
    methods: { discard: ["c"], putBack: ["c"], clone: [] },
  }),
  Pity: () => ({
    objects: [new Pity(0.25), new Pity(0.25).withMisses(1)],
    new: [0.25],
    statics: {
      guaranteed: [0.25, 9],
      soft: [0.25, 4, 9],
      parse: [{ rate: 0.25, guarantee: 9, misses: 2 }],
    },
    methods: { roll: [RNG], withMisses: [3], clone: [] },
  }),
  SeedBox: () => ({ objects: [SeedBox.read("7"), SeedBox.read("8")], statics: { read: ["7"] } }),
  DistinctIndices: () => ({
    objects: [new DistinctIndices(9, 2), new DistinctIndices(9, 3)],
    new: [9, 2],
    methods: { draw: [RNG] },
  }),
  WeightTree: () => ({
    objects: [new WeightTree([1, 2, 3]), new WeightTree([1, 2, 4])],
    new: [[1, 2]],
    statics: { parse: [[1, 2]] },
    methods: { get: [2], set: [2, 5], push: [5], draw: [RNG], take: [RNG] },
  }),
  Indexed: () => ({
    objects: [new Indexed(SEED), new Indexed(SEED.index(0))],
    new: [SEED],
    methods: {
      rng: [7],
      draw: [7, new Normal(0, 1)],
      drawInto: [7, new Normal(0, 1), floats(2)],
      drawFor: [[7, 3], new Normal(0, 1), floats(2)],
    },
  }),
  Keyed: () => ({
    objects: [new samedice.Keyed(SEED, [7, "ada"]), new samedice.Keyed(SEED, [7, "grace"])],
    new: [SEED, [7, "ada"]],
    methods: {
      rng: ["height", 1],
      draw: ["height", new Normal(0, 1)],
      drawInto: ["height", new Normal(0, 1), floats(2)],
    },
  }),
  Sum: () => ({
    objects: [new samedice.Sum([1]), new samedice.Sum([2])],
    new: [[0.5, 2]],
    statics: { fromBytes: [new samedice.Sum([1]).toBytes()] },
    methods: { add: [[0.5, 2]], merge: [new samedice.Sum([2])], toBytes: [] },
  }),
  Noise: () => ({
    objects: [new Noise(SEED, { gain: 0.25 }), new Noise(SEED)],
    new: [SEED, { frequency: 0.25, octaves: 3, fractal: "ridged", warp: warp(), period: [8] }],
    statics: { parse: [{ seed: `${SEED}`, settings: { gain: 0.25 } }] },
    methods: {
      at: [[0.5, 2]],
      atWithSlope: [[0.5, 2]],
      fill: [{ start: [3], size: [2], step: 0.25 }, floats(2)],
    },
  }),
  IntNoise: () => ({
    objects: [1, 2].map((it) => new samedice.IntNoise(SEED, { width: 64, amplitude: 500 * it })),
    new: [SEED, { width: 64, amplitude: 1000, octaves: 3, gainPercent: 60 }],
    statics: { parse: [{ seed: `${SEED}`, settings: { width: 64, amplitude: 1000 } }] },
    methods: { at: [[5, 2]], fill: [{ start: [3, 1], size: [2, 1], step: 5 }, new Int32Array(2)] },
  }),
  Cellular: () => ({
    objects: [new Cellular(SEED), new Cellular(SEED.index(0))],
    new: [SEED, { jitter: 0.25, metric: "manhattan", warp: warp() }],
    statics: { parse: [{ seed: `${SEED}`, settings: { jitter: 0.25 } }] },
    methods: { at: [[0.5, 2]] },
  }),
  Scatter: () => ({
    objects: [new Scatter(SEED, 2), new Scatter(SEED, 3)],
    new: [SEED, 2],
    statics: { parse: [json(new Scatter(SEED, 2))] },
    methods: { points: [floats(2).fill(-2), [5, 4]] },
  }),
  ScatterLayers: () => ({
    objects: [1, 0.5].map((radius) => new ScatterLayers([[new Scatter(SEED, 2), radius]])),
    new: [[[new Scatter(SEED, 2), 0.5]]],
    statics: { parse: [{ layers: [{ seed: `${SEED}`, gap: 2, radius: 0.5 }] }] },
    methods: { points: [0, [-2, -2], [5, 4]] },
  }),
  DiceTemplate: () => ({
    objects: [new DiceTemplate("d6 + @str"), new DiceTemplate("d6 + @dex")],
    new: ["d6 + @str"],
    statics: { parse: ["d6 + @str"] },
    methods: { given: [{ str: 3 }] },
  }),
  Dice: () => ({
    objects: [new Dice("2d6"), new Dice("d11+1")],
    new: ["2d6"],
    statics: { parse: ["2d6"] },
    methods: { draw: [RNG], drawInto: [RNG, floats(2)], roll: [RNG], mean: [], odds: [] },
  }),
  Loot: () => ({
    objects: [loot(), loot(4)],
    new: [{ chest: { coin: 3, gem: { weight: 2, count: "1d3" } } }],
    statics: { parse: [JSON.stringify(loot())], fromStoredJson: [JSON.stringify(loot())] },
    methods: { table: ["chest"], fingerprint: [] },
  }),
  Table: () => ({
    objects: [chest(1), chest(2)],
    methods: { draw: [RNG], atVersion: [0], given: [{ luck: 5 }], odds: [] },
  }),
  SeedCode: () => ({
    objects: [SeedCode.parse("7K3QM-X9D2M"), SEED.rng().draw(new NewSeedCode())],
    statics: { parse: ["7k3qmx9d2m"], resembles: ["7k3qmx9d2m"] },
  }),
  NewSeedCode: () => ({ objects: [new NewSeedCode()], new: [], methods: { draw: [RNG] } }),
};

/** The classes whose constructors are only for the package, and throw for anyone else. */
export const CLOSED = [Seed, Rng, AnyGenerator, Snapshot, SeedBox, SeedCode, Trace];

export const FUNCTIONS = { selfTest: [samedice.selfTest, []], sum: [samedice.sum, [[0.75, 2]]] };
for (const [name, call] of Object.entries(samedice.math)) {
  FUNCTIONS[`math.${name}`] = [call, [0.75, 2].slice(0, call.length)];
}

/** Some arguments that a class of the catalogue takes, found by trying. */
export function argumentsOf(Class) {
  const pool = [2, 0.5, 3, "a", [1, 2], [1, 0, 0, 1], "ab", { a: 1, b: 2 }];
  let lists = [[]];
  for (let length = 0; length < Class.length; length++) {
    lists = lists.flatMap((list) => pool.map((value) => [...list, value]));
  }
  for (const list of lists) {
    try {
      const { kind: _, ...parameters } = new Class(...list);
      // With the defaults of those that are optional.
      return [...list, ...Object.values(parameters).slice(list.length)];
    } catch {}
  }
  throw new Error(`${Class.name} takes none of the arguments that were tried`);
}
