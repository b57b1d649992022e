import { Snapshot, Streams } from "samedice";
import { SEED } from "./everyday.js";
import * as form from "./results.js";

function played() {
  const streams = new Streams(SEED);
  streams.stream("weather").nextU32();
  streams.stream("idle");
  const loot = streams.stream("loot");
  loot.nextU64();
  loot.nextU64();
  loot.fillBytes(new Uint8Array(5));
  streams.stream("é\n").advance(3n * 2n ** 63n + 1n);
  return streams;
}

function reloaded() {
  const streams = new Streams(SEED.fork("other"));
  streams.stream("new").nextU64();
  streams.load(Snapshot.fromBytes(Snapshot.parse(JSON.stringify(played())).toBytes()));
  return streams;
}

const REGISTRIES = {
  stream: () => new Streams(SEED),
  fresh: () => new Streams(SEED),
  xoshiro256starstar: played,
  reloaded,
};

const FORMS = {
  checksum: (streams) => form.int(streams.checksum()),
  bytes: (streams) => form.bytes(streams.snapshot().toBytes()),
  json: (streams) => JSON.stringify(streams),
};

export const streams = [
  [
    /^(stream|reloaded) (\w+) next_u64$/,
    ([registry, name], count) => {
      const stream = REGISTRIES[registry]().stream(name);
      return form.table(count, () => form.int(stream.nextU64()));
    },
  ],
  [
    /^stream loot position$/,
    () => {
      const loot = new Streams(SEED).stream("loot");
      for (let n = 0; n < 100; n++) loot.nextU64();
      return form.int(loot.position);
    },
  ],
  [
    /^(fresh|xoshiro256starstar|reloaded) (checksum|bytes|json)$/,
    ([registry, form]) => FORMS[form](REGISTRIES[registry]()),
  ],
  [/^\w+ (checksum|bytes|json)$/, "Streams has only the default generator"],
  [/^from_json (.*)$/, ([json]) => `${Snapshot.parse(json)}`],
  [/^from_bytes (.*)$/, ([digits]) => `${Snapshot.fromBytes(form.fromHex(digits))}`],
  [/^(trace|notes) /, "the package has no traces"],
];
