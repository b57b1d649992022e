import { AnyGenerator, Indexed, Normal, Seed } from "samedice";
import { narrowest, SEED } from "./everyday.js";
import * as form from "./results.js";

const WORDS = {
  next_u32: (rng) => form.int(rng.nextU32()),
  next_u64: (rng) => form.int(rng.nextU64()),
  "fill_bytes 13": (rng) => form.bytes(rng.fillBytes(new Uint8Array(13))),
  "fill_u32 3": (rng) => form.listOf(form.int, [rng.nextU32(), rng.nextU32(), rng.nextU32()]),
  fill_u64: (rng) => form.int(new BigUint64Array(rng.fillBytes(new Uint8Array(8)).buffer)[0]),
};

/** The default generator has a path of its own, so its cases go through both. */
function named(name, seed, compute) {
  const result = compute(AnyGenerator.from(seed, name));
  return name !== "xoshiro256starstar" || compute(seed.rng()) === result ? result : "two results";
}

export const generators = [
  [/^parse (.*)$/, ([text]) => `${AnyGenerator.parse(text)}`],
  [/^(\w+) text$/, ([name]) => named(name, SEED, String)],
  [/^(\w+) from (.*)$/, ([name, seed]) => named(name, Seed.parse(seed), String)],
  [/^\w+ bytes$/, "a generator is stored only as text"],
  [
    /^(\w+) advance (\d+)$/,
    ([name, steps]) =>
      named(name, SEED, (rng) => {
        rng.advance(BigInt(steps));
        return `${rng}`;
      }),
  ],
  [
    /^(\w+) ((?:next|fill)_.*)$/,
    ([name, call], count) => named(name, SEED, (rng) => form.run(rng, count, WORDS[call])),
  ],
];

export const intOnAnother = [
  /^int 0\.\.=(\d+) on (\w+)$/,
  ([max, name], count) =>
    form.run(AnyGenerator.from(SEED, name), count, (rng) => form.int(rng.int(0, Number(max)))),
];

const indexed = new Indexed(SEED);
const normal = new Normal(0, 1);

export const position = [
  [
    /^indexed rng (\d+) next_u64$/,
    ([index], count) => form.run(indexed.rng(narrowest(index)), count, WORDS.next_u64),
  ],
  [
    /^indexed rng n next_u64$/,
    (_, count) => form.table(count, (n) => WORDS.next_u64(indexed.rng(n))),
  ],
  [
    /^indexed draw n normal 0 1$/,
    (_, count) => form.table(count, (n) => form.f64(indexed.draw(n, normal))),
  ],
  [
    /^indexed draw_into 3n normal 0 1, 3 values$/,
    (_, count) =>
      form.table(count, (n) =>
        form.listOf(form.f64, indexed.drawInto(3 * n, normal, new Float64Array(3))),
      ),
  ],
  [/^(permutation|sobol) /, "the package has neither"],
];
