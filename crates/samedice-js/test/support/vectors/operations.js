// The operations of vectors/README.md. Each takes a case and the package's module, small or full,
// and gives the value of every call.

import { f32, show, wide } from "./format.js";

const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const calls = (c, call) => times(c.calls ?? 1, call);
const integers = (values) => Array.from(values, BigInt);

/** A drawn value, as the `type` that its case names. */
function typed(c, value) {
  if (Array.isArray(value)) return value.map((item) => typed(c, item));
  if (/128/.test(c.type)) return wide(BigInt(value));
  return /[iu]64/.test(c.type) ? BigInt(value) : c.type === "f32" ? f32(value) : value;
}

const drawn = (c, draw) => calls(c, () => typed(c, draw()));

const camelCase = (name) => name.replace(/[_-](.)/g, (_, letter) => letter.toUpperCase());

export function distribution(c, sd) {
  return new sd[camelCase(`-${c.distribution}`)](...Object.values(c.parameters));
}

function byQuantile(c, sd) {
  const it = new sd.ByQuantile(distribution(c, sd));
  return c.antithetic ? it.antithetic() : it;
}

const tails = (it, values) => values.map((x) => [x, it.cdf(x), it.upperTail(x)]);

/** The value of an argument of `math` in call number `n`. */
function argument(c, given, n) {
  const [kind, a, b] = [given].flat();
  if (kind === "bits") return new Float64Array(BigUint64Array.of(c.rng.nextU64()).buffer)[0];
  return c.rng?.[kind]?.(a, b) ?? { halved: a * 2 ** -n, multiple: a * n }[kind] ?? given;
}

/** Line `c.line` of a trace, without its place in this file. */
function traced(c, sd, play, place) {
  const it = new sd.Streams(c.seed, c.registry);
  it.tracer.start(c.capacity);
  play(it);
  const line = it.tracer.trace().toJsonLines().split("\n")[c.line];
  return [line.replace(/"file":.*"column":\d+,/, place)];
}

function dice(c, it) {
  const part = ({ label, total, kept }) => `${label}*${total}*${Number(kept)}`;
  return calls(
    c,
    {
      total: () => BigInt(c.rng.draw(it)),
      kept: () => it.roll(c.rng).dice.map((die) => die.kept),
      labels: () => it.roll(c.rng).dice.map((die) => die.label ?? ""),
      parts: () => it.roll(c.rng).parts.map(part),
      ends: () => integers([it.min, it.max]),
      text: () => it,
    }[c.gives],
  );
}

function pity(c, { Pity }) {
  const level = () => ("tries" in c ? Pity.guaranteed(c.rate, c.tries) : new Pity(c.rate));
  const it = "chance" in c ? Pity.soft(c.chance, c.rises_from, c.tries) : level();
  return calls(c, () => (c.gives === "roll" ? it.roll(c.rng) : it[c.gives]));
}

const records = (list, ...fields) => list.map((it) => fields.map((field) => it[field]));
const points = (list) => records(list, "position", "threshold", "seed");

function settings({ parameters }) {
  const [distance, frequency, octaves] = parameters.warp ?? [];
  return parameters.warp ? { ...parameters, warp: { distance, frequency, octaves } } : parameters;
}

function intNoise({ seed, parameters: { gain_percent, ...rest } }, sd) {
  return new sd.IntNoise(seed, { ...rest, gainPercent: gain_percent });
}

/** The point that call number `n` samples. */
function point({ at, start, size, step }, n) {
  const stride = (axis) => size.slice(0, axis).reduce((product, length) => product * length, 1);
  return at ?? start.map((it, axis) => (it + (Math.floor(n / stride(axis)) % size[axis])) * step);
}

const STEPS = {
  next_u32: (stream, words) => times(words, () => stream.nextU32()),
  next_u64: (stream, words) => times(words, () => stream.nextU64()),
  fill_bytes: (stream, length) => stream.fillBytes(new Uint8Array(length)),
  advance: (stream, steps) => stream.advance(steps),
};

export const OPERATIONS = {
  echo: (c) => [c.value],
  state(c) {
    c.rng.advance(c.advance ?? 0);
    return [c.rng];
  },
  parse_state: (c, sd) => [sd.AnyGenerator.parse(c.text)],
  next_u32: (c) => calls(c, () => BigInt(c.rng.nextU32())),
  next_u64: (c) => calls(c, () => c.rng.nextU64()),
  fill_bytes: (c) => calls(c, () => STEPS.fill_bytes(c.rng, c.length)),
  fill_u32: (c) => calls(c, () => integers(STEPS.next_u32(c.rng, c.length))),
  fill_u64: (c) => [...new BigUint64Array(STEPS.fill_bytes(c.rng, 8 * c.calls).buffer)],

  new_seed: (c) => [c.seed],
  seed_bytes: (c) => [c.seed.toBytes()],
  read_seed(c, sd) {
    const reader = camelCase(c.reader);
    return [reader === "fromCode" ? sd.SeedCode.parse(c.text).seed : sd.Seed[reader](c.text)];
  },
  wide_seed: (c, sd) => [sd.Seed.from(integers(c.words).reduceRight((a, b) => (a << 64n) + b, 0n))],
  seed_box: (c, sd) => [Object.values(sd.SeedBox.read(c.text))],
  seed_from_data: (c, sd) => calls(c, (n) => sd.Seed.fromData(Uint8Array.from(times(n, Number)))),
  fork: (c) => [c.seed.fork(c.name)],
  fork_chain: (c) => calls(c, () => Object.assign(c, { rng: (c.rng ?? c.seed).fork(c.name) }).rng),
  index: (c) => calls(c, (n) => c.seed.index(c.calls ? c.index + n : c.index)),
  at: (c) => [c.seed.at(c.coordinates)],

  int: (c) => drawn(c, () => c.rng.int(c.min, c.max)),
  unit: (c) => drawn(c, () => (c.type === "f32" ? c.rng.unitF32() : c.rng.unit())),
  float: (c) => drawn(c, () => c.rng[c.type === "f32" ? "floatF32" : "float"](c.start, c.end)),
  chance: (c) => calls(c, () => c.rng.chance(c.p)),
  pick: (c) => calls(c, () => BigInt(c.rng.pick(c.items))),
  shuffle: (c) =>
    calls(c, () => {
      const items = c.gives ? new Uint8Array(c.length) : times(c.length, BigInt);
      const settled = c.count ? c.rng.partialShuffle(items, c.count) : c.rng.shuffle(items);
      return c.gives ? c.rng.nextU64() : settled;
    }),
  distinct_indices: (c, sd) =>
    calls(c, () => integers(c.rng.draw(new sd.DistinctIndices(c.length, c.count)))),
  latin_hypercube: (c, sd) =>
    calls(c, () => [...c.rng.draw(new sd.LatinHypercube(c.dimensions, c.points))]),
  draw(c, sd) {
    const it = distribution(c, sd);
    if (c.generator === "pcg32") return [...c.rng.drawInto(it, new Float64Array(c.calls))];
    return drawn(c, () => c.rng.draw(it));
  },
  weight_tree(c, sd) {
    const tree = new sd.WeightTree(c.weights);
    return calls(c, () => {
      const index = c.rng.draw(tree);
      tree.set(index, c.rng.unit());
      return BigInt(index);
    });
  },

  indexed_word: (c, sd) => calls(c, (n) => new sd.Indexed(c.seed).rng(n).nextU64()),
  indexed_draw(c, sd) {
    const [indexed, it] = [new sd.Indexed(c.seed), distribution(c, sd)];
    const fill = (n) => [...indexed.drawInto(n * c.length, it, new Float64Array(c.length))];
    return calls(c, c.length ? fill : (n) => indexed.draw(n, it));
  },
  keyed_draw(c, sd) {
    const keys = c.columns[0].map((_, row) => c.columns.map((column) => column[row]));
    const [keyed, it] = [new sd.Keyed(c.seed, keys), distribution(c, sd)];
    return [[...keyed.drawInto(c.name, it, new Float64Array(keys.length))]];
  },

  permutation: (c, sd) =>
    calls(c, (n) => new sd.Permutation(c.seed, BigInt(c.length)).get(BigInt(c.index) + BigInt(n))),
  permutation_position: (c, sd) => [new sd.Permutation(c.seed, BigInt(c.length)).position(c.item)],
  sobol(c, { Sobol }) {
    const it = c.seed ? new Sobol(c.seed, c.dimensions) : Sobol.unscrambled(c.dimensions);
    if ("dimension" in c) return calls(c, (n) => it.coordinate(c.index + n, c.dimension));
    return [...it.pointsInto(c.index, new Float64Array(c.calls))];
  },

  math: (c, { math }) =>
    calls(c, (n) => {
      const call = math[camelCase(c.function)].bind(
        0,
        ...c.arguments.map((it) => argument(c, it, n)),
      );
      return c.each ? c.each.map((last) => call(last)) : call();
    }),
  sum: (c, { sum }) => [sum(c.terms)],
  merged_sum(c, { Sum }) {
    const total = new Sum(c.parts[0]);
    total.merge(new Sum(c.parts[1]));
    return [total.toBytes()];
  },
  running_sum(c, sd) {
    const [total, it] = [new sd.Sum(), distribution(c, sd)];
    return calls(c, () => total.add(c.rng.draw(it)) ?? total.value);
  },
  quantile: (c, sd) => calls(c, (n) => distribution(c, sd).quantile(argument(c, c.p, n))),
  draw_by_quantile: (c, sd) => calls(c, () => c.rng.draw(byQuantile(c, sd))),
  tails_of_draws: (c, sd) =>
    tails(distribution(c, sd), OPERATIONS.draw_by_quantile(c, sd).map(Number)),
  tails_of_quantiles(c, sd) {
    const it = distribution(c, sd);
    const values = c.probabilities.flatMap((p) => [it.quantile(p), it.upperQuantile(p)]);
    return tails(it, values);
  },

  streams(c, sd) {
    let it = new sd.Streams(c.seed, c.registry);
    for (const [action, name, amount] of c.steps) STEPS[action](it.stream(name), amount);
    if (c.reload) {
      const saved = sd.Snapshot.parse(JSON.stringify(it)).toBytes();
      it = new sd.Streams(c.seed.fork("other"), c.registry);
      it.stream(c.reload).nextU64();
      it.load(sd.Snapshot.fromBytes(saved));
    }
    if (c.gives === "next_u64") return STEPS.next_u64(it.stream(c.stream), c.calls);
    if (c.gives === "position") return [it.stream(c.stream).position];
    const forms = { checksum: it.checksum(), bytes: it.snapshot().toBytes(), json: it.state };
    return [forms[c.gives]];
  },
  read_snapshot: (c, { Snapshot }) => [
    c.json ? Snapshot.parse(c.json) : Snapshot.fromBytes(Uint8Array.from(c.bytes)),
  ],
  trace(c, sd) {
    const step = (it) => c.steps.map(([action, name, n]) => STEPS[action](it.stream(name), n));
    return traced(c, sd, (it) => c.ticks.map((tick) => [it.beginTick(tick), step(it)]), "");
  },
  trace_notes(c, sd) {
    const place = `"file":"${c.site[0]}","line":${c.site[1]},`;
    const method = c.kind === "nanos" ? "noteDuration" : "note";
    const values = c.kind === "bytes" ? c.values.map((it) => Uint8Array.from(it)) : c.values;
    return traced(c, sd, (it) => values.map((value) => it[method](c.note, value)), place);
  },

  dice: (c, sd) => dice(c, new sd.Dice(c.text)),
  dice_given: (c, sd) => dice(c, new sd.DiceTemplate(c.text).given(c.parameters)),
  new_code: (c, sd) => calls(c, () => `${c.rng.draw(new sd.NewSeedCode())}`),
  tidy_code: (c, sd) => [sd.SeedCode.parse(c.text)],
  loot(c, sd) {
    const table = new sd.Loot(c.file).table(c.table).atVersion(c.version).given(c.parameters);
    const field = ([name, it]) => `+${name}=${typeof it === "number" && it % 1 ? show(it) : it}`;
    const text = (it) =>
      `${it.item}*${it.count}${Object.entries(it.properties ?? {})
        .map(field)
        .join("")}`;
    return calls(c, () => c.rng.draw(table).map(text));
  },
  loot_fingerprint: (c, sd) => [new sd.Loot(c.file).fingerprint()],
  bag_cycle(c, sd) {
    const bag = new sd.Bag(integers(c.items), c.rng);
    return calls(c, () => bag.cycle(c.rng));
  },
  bag_piles(c, sd) {
    const bag = sd.Bag.fromPiles(integers(c.draw_pile), integers(c.discard_pile));
    return calls(c, () => [bag.cycle(c.rng), bag.reshuffle(c.rng)][0]);
  },
  stable_bag_cycle(c, sd) {
    const bag = new sd.StableBag(c.items, c.rng);
    return calls(c, () => bag.cycle(c.rng));
  },
  pity,
  soft_pity: pity,

  noise(c, sd) {
    const it = new sd.Noise(c.seed, settings(c));
    return c.at ? [it.at(c.at)] : [...it.fill({ start: c.start, size: c.size, step: c.step })];
  },
  noise_slope: (c, sd) => [Object.values(new sd.Noise(c.seed, settings(c)).atWithSlope(c.at))],
  int_noise(c, sd) {
    const [it, { at, start, size, step }] = [intNoise(c, sd), c];
    return integers(at ? [it.at(at)] : it.fill({ start, size, step }));
  },
  int_noise_shader_key: (c, sd) => [integers(intNoise(c, sd).shaderKey)],
  shader_key: (c, sd) => [integers(new sd.Indexed(c.seed).shaderKey)],
  cellular(c, sd) {
    const cellular = new sd.Cellular(c.seed, settings(c));
    const cells = calls(c, (n) => cellular.at(point(c, n)));
    for (const cell of cells) cell.index = integers(cell.index);
    return records(cells, "distance", "secondDistance", "site", "index", "seed");
  },
  scatter: (c, sd) => points(new sd.Scatter(c.seed, c.gap).points(c.min, c.max)),
  scatter_layers(c, sd) {
    const layer = ([gap, radius], n) => [new sd.Scatter(c.seed.index(n), gap), radius];
    return points(new sd.ScatterLayers(c.layers.map(layer)).points(c.layer, c.min, c.max));
  },
};
