import { Seed } from "samedice/small";
import * as form from "./results.js";

export const SEED = Seed.from(42);

/** A run from the default generator. */
export const drawn = (count, draw) => form.run(SEED.rng(), count, draw);

export const upTo = (length) => Array.from({ length: Number(length) }, (_, n) => n);

const quoted = (text) => JSON.parse(text);

export const seeds = [
  [/^new (\d+)$/, ([n]) => form.seed(Seed.from(BigInt(n)))],
  [/^index (\d+)$/, ([n]) => form.seed(SEED.index(BigInt(n)))],
  [/^index n$/, (_, count) => form.table(count, (n) => form.seed(SEED.index(n)))],
  [/^from_text (".*")$/, ([text]) => form.seed(Seed.fromText(quoted(text)))],
  [/^fork (".*")$/, ([name]) => form.seed(SEED.fork(quoted(name)))],
  [
    /^fork "next" of the last$/,
    (_, count) => {
      let seed = SEED;
      const forks = form.table(count, () => {
        seed = seed.fork("next");
        return form.seed(seed);
      });
      return `${forks} state=${seed}`;
    },
  ],
  [/^at (.*)$/, ([at]) => form.seed(SEED.at(form.readList(at).map(BigInt)))],
  [/^bytes$/, () => form.bytes(SEED.toBytes())],
  [
    /^from_data /,
    (_, count) => form.table(count, (n) => form.seed(Seed.fromData(Uint8Array.from(upTo(n))))),
  ],
  [/^from_input (.*)$/, ([input]) => form.seed(Seed.fromInput(quoted(input)))],
  [/^parse (.*)$/, ([text]) => form.seed(Seed.parse(quoted(text)))],
  [/^(fmix32|fnv)/, "the package has no classic hashes"],
];

/** A number where one will do, so that both paths are run. */
export const narrowest = (digits) =>
  Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);

export const draws = [
  [/^int -1\.\.=5$/, (_, count) => drawn(count, (rng) => form.int128(rng.int(-1n, 5n)))],
  [/^int (-1\.\.=\d{20,}|0\.\.=\d{39})$/, "a range has at most 2^64 values"],
  [
    /^int (-?\d+)\.\.(=?)(\d+)$/,
    ([min, isInclusive, end], count) => {
      const ends = [min, BigInt(end) - (isInclusive ? 0n : 1n)].map(narrowest);
      return drawn(count, (rng) => form.int(rng.int(...ends)));
    },
  ],
  [/^unit$/, (_, count) => drawn(count, (rng) => form.f64(rng.unit()))],
  [/^unit_f32$/, (_, count) => drawn(count, (rng) => form.f32(rng.unitF32()))],
  [
    /^float (\w+)\.\.(\w+)$/,
    (ends, count) => drawn(count, (rng) => form.f64(rng.float(...ends.map(form.readFloat)))),
  ],
  [
    /^float_f32 0x(\w+)\.\.0x(\w+)$/,
    (bits, count) => {
      const ends = bits.map((it) => new DataView(form.fromHex(it).buffer).getFloat32(0));
      return drawn(count, (rng) => form.f32(rng.floatF32(...ends)));
    },
  ],
  [
    /^chance (\w+)$/,
    ([p], count) => drawn(count, (rng) => form.int(rng.chance(form.readFloat(p)))),
  ],
  [
    /^pick (\S+)$/,
    ([items], count) => drawn(count, (rng) => form.int(rng.pick(JSON.parse(items)))),
  ],
  [
    /^shuffle 0\.\.(\d+)$/,
    ([length], count) => drawn(count, (rng) => form.listOf(form.int, rng.shuffle(upTo(length)))),
  ],
  [
    /^shuffle (\d+) items, then next_u64$/,
    ([length], count) =>
      drawn(count, (rng) => {
        rng.shuffle(new Uint8Array(Number(length)));
        return form.int(rng.nextU64());
      }),
  ],
  [/^partial_shuffle 2 of 26843545\d items/, "the list is beyond the package's limit"],
];
