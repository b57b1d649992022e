// `peers.js [PATTERN]` times samedice beside its peers, in one process. The calls take turns, and each
// keeps its best time.

import { CONTESTS, TOOLS } from "./contests.js";

const ROUNDS = 20;
const ROUND_NANOSECONDS = 4e6;
const ENTRIES = 8;

/** Each call gets a loop of its own, which the engine optimises as it would a user's. */
function timer(call) {
  const body = `let sum = 0; for (let n = first; n < end; n++) sum += ${call}; return sum;`;
  const loop = new Function(...Object.keys(TOOLS), `return (first, end) => { ${body} }`)(
    ...Object.values(TOOLS),
  );
  let [count, best] = [3, Infinity];
  return () => {
    // A loop that is entered only once a round may stay in the slower code that V8 swaps in midway.
    const [entries, length] = count < ENTRIES ? [1, count] : [ENTRIES, Math.ceil(count / ENTRIES)];
    const start = performance.now();
    for (let entry = 0; entry < entries; entry++) loop(entry * length, (entry + 1) * length);
    const nanoseconds = (1e6 * (performance.now() - start)) / (entries * length);
    count = Math.ceil(ROUND_NANOSECONDS / nanoseconds);
    best = Math.min(best, nanoseconds);
    return best;
  };
}

const contests = CONTESTS.filter(([name]) => name.match(process.argv[2] ?? ""));
const calls = new Set(contests.flatMap(([, ours, , theirs = ours]) => [ours, theirs]));
const timers = [...calls].map((call) => [call, timer(call)]);
let best;
for (let round = 0; round < ROUNDS; round++) {
  best = new Map(timers.map(([call, time]) => [call, time()]));
}

console.log(`Node ${process.version}\n`);
console.log("| call | ns | peer | its ns | times as fast |\n| --- | ---: | --- | ---: | ---: |");
const rounded = (number) => Number(number.toPrecision(2)).toLocaleString("en");
for (const [name, ours, peer, theirs] of contests) {
  const [own, other] = [best.get(ours), best.get(theirs)];
  const against = peer ? `${peer} | ${rounded(other)} | ${rounded(other / own)}` : "| |";
  console.log(`| ${name} | ${rounded(own)} | ${against} |`);
}
