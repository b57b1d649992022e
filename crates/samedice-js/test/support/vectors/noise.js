import { Cellular, Noise, Scatter } from "samedice";
import { SEED } from "./everyday.js";
import * as form from "./results.js";

/** Reads `name=value name=value`. */
function readFields(text) {
  const read = (name, value) => {
    if (/^[A-Z]/.test(value)) return value.toLowerCase();
    if (name !== "warp") return JSON.parse(value);
    const [distance, frequency, octaves] = JSON.parse(value);
    return { distance, frequency, octaves };
  };
  const pairs = text.split(" ").map((field) => field.split("="));
  return Object.fromEntries(pairs.map(([name, value]) => [name, read(name, value)]));
}

const cell = ({ distance, secondDistance, site, index, seed }) =>
  form.list([
    form.f64(distance),
    form.f64(secondDistance),
    form.listOf(form.f64, site),
    form.listOf(form.int, index),
    form.seed(seed),
  ]);

function pointOf({ start, size, step }, n) {
  let rest = n;
  return start.map((first, axis) => {
    const offset = rest % size[axis];
    rest = Math.floor(rest / size[axis]);
    return (first + offset) * step;
  });
}

const smooth = (settings) => new Noise(SEED, readFields(settings));
const cellular = (settings) => new Cellular(SEED, readFields(settings));
const readPoint = (text) => form.readList(text).map(form.readFloat);

export const noise = [
  [
    /^noise (.*) over (.*)$/,
    ([settings, grid]) => {
      const values = smooth(settings).fill(readFields(grid));
      return form.table(values.length, (n) => form.f64(values[n]));
    },
  ],
  [
    /^cellular (.*) over (.*)$/,
    ([settings, fields], count) => {
      const [cells, grid] = [cellular(settings), readFields(fields)];
      return form.table(count, (n) => cell(cells.at(pointOf(grid, n))));
    },
  ],
  [/^noise (.*) at (.*)$/, ([settings, at]) => form.f64(smooth(settings).at(readPoint(at)))],
  [/^cellular (.*) at (.*)$/, ([settings, at]) => cell(cellular(settings).at(readPoint(at)))],
  [/^noise (.*)$/, ([settings]) => smooth(settings)],
  [
    /^scatter (.*)$/,
    ([fields]) => {
      const { gap, min, max } = readFields(fields);
      const points = new Scatter(SEED, gap).points(min, max);
      return form.table(points.length, (n) => {
        const { position, threshold, seed } = points[n];
        return form.list([form.listOf(form.f64, position), form.f64(threshold), form.seed(seed)]);
      });
    },
  ],
];
