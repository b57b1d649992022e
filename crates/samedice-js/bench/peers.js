// Times samedice beside its peers, in one process. The subjects take turns, and each keeps its best.

import { randomExponential, randomNormal } from "d3-random";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Exponential, Normal, Seed } from "samedice";
import seedrandom from "seedrandom";

const ROUNDS = 15;

const seed = Seed.from(42);
const tools = {
  seed,
  rng: seed.rng(),
  other: seed.fork("other").rng(),
  normal: new Normal(170, 8),
  exponential: new Exponential(2),
  d3Exponential: randomExponential(2),
  out: new Float64Array(10_000),
  seedrandom,
  arc4: seedrandom("42"),
  uniformInt,
  pure: xoroshiro128plus(42),
  d3Normal: randomNormal(170, 8),
};

/** Each is a name, our call and a peer's, with the least ratio that we aim for. */
const CONTESTS = [
  ["unit", "rng.unit()", "Math.random", "Math.random()", 1],
  ["unit", "rng.unit()", "seedrandom", "arc4()", 4],
  ["int", "rng.int(1, 20)", "pure-rand", "uniformInt(pure, 1, 20)", 0.7],
  ["normal", "rng.draw(normal)", "d3-random", "d3Normal()", 4],
  ["normal, in a fill", "n % 1e4 ? 0 : rng.drawInto(normal, out)[0]", "d3-random", "d3Normal()"],
  ["exponential", "rng.draw(exponential)", "d3-random", "d3Exponential()"],
  ["unit, two in turn", "(n & 1 ? rng : other).unit()", "Math.random", "Math.random()"],
  ["a new generator", "seed.index(n).rng().unit()", "seedrandom", "seedrandom(n)()"],
];

/** Each call gets a loop of its own, which the engine optimises as it would a user's. */
function timer(call) {
  const body = `let sum = 0; for (let n = 0; n < count; n++) sum += ${call}; return sum;`;
  const loop = new Function(...Object.keys(tools), `return (count) => { ${body} }`)(
    ...Object.values(tools),
  );
  let [count, best] = [1000, Infinity];
  return () => {
    const start = performance.now();
    loop(count);
    const nanoseconds = (1e6 * (performance.now() - start)) / count;
    count = 1e4 * Math.ceil(5e3 / nanoseconds);
    best = Math.min(best, nanoseconds);
    return best;
  };
}

const calls = new Set(CONTESTS.flatMap(([, ours, , theirs]) => [ours, theirs]));
const timers = [...calls].map((call) => [call, timer(call)]);
let best;
for (let round = 0; round < ROUNDS; round++) {
  best = new Map(timers.map(([call, time]) => [call, time()]));
}

console.log(`Node ${process.version}`);
const rounded = (number) => Number(number.toPrecision(3));
console.table(
  CONTESTS.map(([draw, ours, peer, theirs, aim]) => ({
    draw,
    ns: rounded(best.get(ours)),
    peer,
    "peer's ns": rounded(best.get(theirs)),
    "times as fast": rounded(best.get(theirs) / best.get(ours)),
    ...(aim && { aim }),
  })),
);

const megabytes = [];
for (let million = 0; million < 5; million++) {
  for (let n = 0; n < 1e6; n++) seed.index(n).rng().unit();
  megabytes.push(rounded(process.memoryUsage.rss() / 1e6));
}
console.log(`Resident MB after each million generators: ${megabytes.join(", ")}`);
