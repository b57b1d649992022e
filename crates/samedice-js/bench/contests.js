// What the benchmark times. A call is the text of an expression, in which `n` counts the calls.

import * as d3 from "d3-random";
import FastNoiseLite from "fastnoise-lite";
import jStat from "jstat";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import * as sd from "samedice";
import seedrandom from "seedrandom";
import { createNoise2D, createNoise3D } from "simplex-noise";

const seed = sd.Seed.from(42);
const streams = new sd.Streams(seed);
const count = (length) => Array.from({ length }, (_, n) => n);
const weights = count(100).map((n) => 1 + (n % 7));
const loot = new sd.Loot({
  chest: { coin: 70, potion: { weight: 25, count: "1d3" }, sword: 5 },
  lucky: { coin: 70, gem: { weight: "5 + 2 * @luck" } },
});
const fastCells = new FastNoiseLite();
fastCells.SetNoiseType(FastNoiseLite.NoiseType.Cellular);
fastCells.SetFrequency(1);

/** What a page does with no library. */
const plain = {
  die: (sides) => 1 + Math.floor(Math.random() * sides),
  shuffle(items) {
    for (let last = items.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  },
  weighted(total) {
    let [left, index] = [Math.random() * total, -1];
    while (left >= 0) left -= weights[++index];
    return index;
  },
  fill(out, draw) {
    for (let place = 0; place < out.length; place++) out[place] = draw();
    return out;
  },
};

/** A loop of its own, so that the engine inlines the noise. */
function simplexGrid(out, noise) {
  for (let place = 0; place < out.length; place++) {
    out[place] = noise((place % 100) * 0.05, Math.floor(place / 100) * 0.05);
  }
  return out;
}

/** Each distribution's parameters, which d3-random takes too. */
const DISTRIBUTIONS = {
  Normal: [170, 8],
  Exponential: [2],
  LogNormal: [0, 0.5],
  Gamma: [2.5, 1],
  Beta: [2, 5],
  Poisson: [12],
  Binomial: [40, 0.3],
};

/** The names that a call may use. */
export const TOOLS = {
  ...{ sd, math: sd.math, seed, streams, plain, weights, loot, simplexGrid },
  ...{ d3, jStat, seedrandom, uniformFloat64, uniformInt, xoroshiro128plus, fastCells },
  rng: seed.rng(),
  other: seed.fork("other").rng(),
  crowd: count(256).map((n) => seed.index(n).rng()),
  horde: count(8192).map((n) => seed.index(n).rng()),
  pcg: sd.AnyGenerator.from(seed, "pcg32"),
  combat: streams.stream("combat"),
  weather: streams.stream("weather"),
  arc4: seedrandom("42"),
  pure: xoroshiro128plus(42),
  ten: count(10),
  many: count(10_000),
  few: new Float64Array(10),
  out: new Float64Array(10_000),
  alias: new sd.AliasTable(weights),
  tree: new sd.WeightTree(weights),
  table: new sd.StableTable({ coin: 70, potion: 25, sword: 5 }),
  intNormal: new sd.IntNormal(1700, 80),
  ratio: new sd.Ratio(3, 10),
  intWeights: new sd.IntWeights(weights),
  circle: new sd.UnitCircle(),
  indexed: new sd.Indexed(seed),
  keyed: new sd.Keyed(seed, count(10_000)),
  named: new sd.Keyed(
    seed,
    count(10_000).map((n) => `user ${n}`),
  ),
  order: new sd.Permutation(seed, 1e9),
  sobol: new sd.Sobol(seed, 10),
  dice: new sd.Dice("3d6"),
  attack: new sd.DiceTemplate("1d8 + @str"),
  chest: loot.table("chest"),
  lucky: loot.table("lucky"),
  bag: new sd.Bag(count(52), seed.rng()),
  pity: sd.Pity.guaranteed(0.016, 90),
  noise: new sd.Noise(seed),
  intNoise: new sd.IntNoise(seed, { width: 20, amplitude: 1000 }),
  intGrid: { start: [0, 0], size: [100, 100] },
  ints: new Int32Array(10_000),
  cells: new sd.Cellular(seed),
  scatter: new sd.Scatter(seed, 1),
  grid: { start: [0, 0], size: [100, 100], step: 0.05 },
  simplex2: createNoise2D(),
  simplex3: createNoise3D(),
};
for (const [name, parameters] of Object.entries(DISTRIBUTIONS)) {
  TOOLS[`our${name}`] = new (Reflect.get(sd, name))(...parameters);
  TOOLS[`d3${name}`] = Reflect.get(d3, `random${name}`)(...parameters);
}

const MATH = ["Math.random", "Math.random()"];
const PURE = ["pure-rand", "uniformInt(pure, 1, 20)"];
const D3_NORMAL = ["d3-random", "d3Normal()"];
const D3_FILL = ["d3-random", "plain.fill(out, d3Normal)[0]"];
const WEIGHTED = ["plain code", "plain.weighted(395)"];
const P = "((n & 1023) + 0.5) / 1024";

/** Each is a name, our call, and perhaps a peer's name and call. */
export const CONTESTS = [
  ["unit", "rng.unit()", ...MATH],
  ["unit", "rng.unit()", "seedrandom", "arc4()"],
  ["int", "rng.int(1, 20)", ...PURE],
  ["int, in a new range", "rng.int(0, n & 31)", "pure-rand", "uniformInt(pure, 0, n & 31)"],
  [
    "int and unit in turn",
    "rng.int(1, 20) + rng.unit()",
    "pure-rand",
    "uniformInt(pure, 1, 20) + uniformFloat64(pure)",
  ],
  ["int, to a billion", "rng.int(0, 1e9)", "pure-rand", "uniformInt(pure, 0, 1e9)"],
  ["int, on pcg32", "pcg.int(1, 20)", ...PURE],
  ["float", "rng.float(2, 5)", "Math.random", "2 + 3 * Math.random()"],
  ["chance", "+rng.chance(0.3)", "Math.random", "+(Math.random() < 0.3)"],
  ["pick", "rng.pick(ten)", "Math.random", "ten[Math.floor(Math.random() * 10)]"],
  ["unit, 2 generators in turn", "(n & 1 ? rng : other).unit()", ...MATH],
  ["unit, 2 streams in turn", "(n & 1 ? combat : weather).unit()", ...MATH],
  ["unit, 256 generators in turn", "crowd[n & 255].unit()", ...MATH],
  ["unit, 8,192 generators in turn", "horde[n & 8191].unit()", ...MATH],
  ["a new generator", "seed.index(n).rng().unit()", "pure-rand", "xoroshiro128plus(n).next()"],
  [
    "a new generator, by name",
    "seed.fork('loot').rng().unit()",
    "seedrandom",
    "seedrandom('loot')()",
  ],
  ["a seed at a point", "+!seed.at([n, 7])"],
  ["shuffle 10", "rng.shuffle(ten)[0]", "plain code", "plain.shuffle(ten)[0]"],
  ["shuffle 10,000", "rng.shuffle(many)[0]", "plain code", "plain.shuffle(many)[0]"],
  ...Object.keys(DISTRIBUTIONS).flatMap((name) => [
    [name, `rng.draw(our${name})`, "d3-random", `d3${name}()`],
    [
      `${name}, 10,000`,
      `rng.drawInto(our${name}, out)[0]`,
      "d3-random",
      `plain.fill(out, d3${name})[0]`,
    ],
  ]),
  ["Normal, 10", "rng.drawInto(ourNormal, few)[0]", "d3-random", "plain.fill(few, d3Normal)[0]"],
  ["a new Normal", "rng.draw(new sd.Normal(n, 1))", "d3-random", "d3.randomNormal(n, 1)()"],
  ["IntNormal", "rng.draw(intNormal)", ...D3_NORMAL],
  ["IntNormal, 10,000", "rng.drawInto(intNormal, out)[0]", ...D3_FILL],
  ["Ratio", "+rng.draw(ratio)", "Math.random", "+(Math.random() < 0.3)"],
  ["IntWeights of 100", "rng.draw(intWeights)", ...WEIGHTED],
  ["a vector", "rng.draw(circle)[0]"],
  ["AliasTable of 100", "rng.draw(alias)", ...WEIGHTED],
  ["WeightTree of 100", "rng.draw(tree)", ...WEIGHTED],
  ["StableTable of 3", "rng.draw(table).length"],
  ["Normal by index", "indexed.draw(n, ourNormal)", ...D3_NORMAL],
  ["Normal by index, 10,000", "indexed.drawInto(n, ourNormal, out)[0]", ...D3_FILL],
  ["Normal by integer key, 10,000", "keyed.drawInto('height', ourNormal, out)[0]", ...D3_FILL],
  ["Normal by text key, 10,000", "named.drawInto('height', ourNormal, out)[0]", ...D3_FILL],
  ["Normal by key, as an array of 10,000", "keyed.draw('height', ourNormal)[0]", ...D3_FILL],
  ["Normal's quantile", `ourNormal.quantile(${P})`, "jStat", `jStat.normal.inv(${P}, 170, 8)`],
  ["Normal's cdf", `ourNormal.cdf(160 + ${P})`, "jStat", `jStat.normal.cdf(160 + ${P}, 170, 8)`],
  ["Gamma's quantile", `ourGamma.quantile(${P})`, "jStat", `jStat.gamma.inv(${P}, 2.5, 1)`],
  ...[["sin"], ["exp"], ["ln", "log"], ["pow", "pow", ", 1.7"], ["atan2", "atan2", ", 1.7"]].map(
    ([ours, theirs = ours, rest = ""]) => [
      `math.${ours}`,
      `math.${ours}(9 * ${P}${rest})`,
      "Math",
      `Math.${theirs}(9 * ${P}${rest})`,
    ],
  ),
  ["an exact sum of 10,000", "sd.sum(out)", "jStat, not exact", "jStat.sum(out)"],
  ["a place in a Permutation", "order.get(n)"],
  [
    "Sobol, 10,000 coordinates",
    "sobol.pointsInto(0, out)[0]",
    "Math.random",
    "plain.fill(out, Math.random)[0]",
  ],
  ["3d6", "rng.draw(dice)", "plain code", "plain.die(6) + plain.die(6) + plain.die(6)"],
  ["3d6, with each die", "dice.roll(rng).total"],
  ["dice with a value", "rng.draw(attack.given({ str: n & 7 }))"],
  ["loot", "rng.draw(chest).length"],
  ["loot with a value", "rng.draw(lucky.given({ luck: n & 7 })).length"],
  ["a card from a Bag of 52", "bag.cycle(rng)"],
  ["Pity", "+pity.roll(rng)", "Math.random", "+(Math.random() < 0.016)"],
  ["a draw and a checksum", "combat.unit() + +!streams.checksum()"],
  ["a draw and a checkpoint", "combat.unit() + +!streams.checkpoint()"],
  ["noise in 2D", "noise.at([n * 0.05, 2.3])", "simplex-noise", "simplex2(n * 0.05, 2.3)"],
  [
    "noise in 3D",
    "noise.at([n * 0.05, 2.3, 1.1])",
    "simplex-noise",
    "simplex3(n * 0.05, 2.3, 1.1)",
  ],
  [
    "noise, 100 by 100",
    "noise.fill(grid, out)[0]",
    "simplex-noise",
    "simplexGrid(out, simplex2)[0]",
  ],
  ["IntNoise in 2D", "intNoise.at([n, 46])", "simplex-noise", "simplex2(n * 0.05, 2.3)"],
  [
    "IntNoise, 100 by 100",
    "intNoise.fill(intGrid, ints)[0]",
    "simplex-noise",
    "simplexGrid(out, simplex2)[0]",
  ],
  [
    "a cell in 2D",
    "cells.at([n * 0.05, 2.3]).distance",
    "FastNoiseLite",
    "fastCells.GetNoise(n * 0.05, 2.3)",
  ],
  ["about 58 scattered points", "scatter.points([n, 0], [n + 10, 10]).length"],
];
