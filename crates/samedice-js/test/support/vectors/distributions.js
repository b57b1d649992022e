import * as samedice from "samedice";
import { drawn, narrowest, SEED, upTo } from "./everyday.js";
import * as form from "./results.js";

const { AnyGenerator, DistinctIndices, Exponential, Normal, StableTable, Unit, WeightTree } =
  samedice;

const classes = { ...samedice };
const classOf = (name) => classes[name.replace(/(?:^|[-_])(.)/g, (_, it) => it.toUpperCase())];

function readArgument(text) {
  if (text.startsWith("[")) return form.readList(text).map(readArgument);
  if (text.includes(":")) return text.split(":").map(readArgument);
  if (text.startsWith("0x")) return form.readFloat(text);
  return /^-?\d+$/.test(text) ? narrowest(text) : text;
}

/** The distribution that a name of catalogue.txt describes. */
export function fromCatalogue(call) {
  const [name, ...parameters] = call.split(" ");
  return new (classOf(name))(...parameters.map((it) => readArgument(it.split("=")[1])));
}

/** A number does not say whether it is a count or a float, but the way that it is written does. */
function draws(distribution, count, expected) {
  const digits = expected.match(/^first=\[?0x([0-9a-f]+)/)?.[1].length;
  const record = (value) => {
    if (Array.isArray(value)) return form.listOf(record, value);
    if (typeof value === "string") return form.text(value);
    return ({ 8: form.f32, 16: form.f64 }[digits] ?? form.int)(value);
  };
  return drawn(count, (rng) => record(rng.draw(distribution)));
}

export const catalogue = [
  [/ on \[/, "the package has no mock generator"],
  [/^(.*)$/, ([call], count, expected) => draws(fromCatalogue(call), count, expected)],
];

const IN_BULK = {
  unit: new Unit(),
  "standard normal": new Normal(0, 1),
  "standard exponential": new Exponential(1),
};

export const distributions = [
  [
    /^(.*) on pcg32$/,
    ([name], count) => {
      const rng = AnyGenerator.from(SEED, "pcg32");
      const values = rng.drawInto(IN_BULK[name], new Float64Array(count));
      return form.run(rng, count, (_, n) => form.f64(values[n]));
    },
  ],
  [
    /^weight_tree (\S+), then set to unit$/,
    ([weights], count) => {
      const tree = new WeightTree(readArgument(weights));
      return drawn(count, (rng) => {
        const index = rng.draw(tree);
        tree.set(index, rng.unit());
        return form.int(index);
      });
    },
  ],
  [
    /^stable_table (\S+) (\S+)$/,
    (lists, count, expected) => {
      const [names, weights] = lists.map(readArgument);
      return draws(new StableTable(names.map((name, n) => [name, weights[n]])), count, expected);
    },
  ],
  [
    /^partial_shuffle (\d+) of 0\.\.(\d+)$/,
    ([settled, length], count) =>
      drawn(count, (rng) =>
        form.listOf(form.int, rng.partialShuffle(upTo(length), Number(settled))),
      ),
  ],
  [
    /^distinct_indices (\d+) of (\d+)$/,
    ([wanted, length], ...rest) =>
      draws(new DistinctIndices(Number(length), Number(wanted)), ...rest),
  ],
  [/^(pick_from_iter|latin_hypercube) /, "the package has neither"],
  [
    /^(\w+) ?(.*)$/,
    ([name, text], ...rest) => {
      const parameters = text ? text.split(/ |\.\.=/).map(readArgument) : [];
      const spread = name === "alias_table" ? parameters : parameters.flat();
      return draws(new (classOf(name))(...spread), ...rest);
    },
  ],
];
