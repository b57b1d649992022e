// What holds for every public call and class. The exports say which there are.

import assert from "node:assert/strict";
import test from "node:test";
import { inspect, isDeepStrictEqual } from "node:util";
import * as samedice from "samedice";
import {
  Anything,
  argumentsOf,
  Catalogued,
  CLOSED,
  EXAMPLES,
  FUNCTIONS,
  RNG,
  SEED,
} from "./support/calls.js";

/** The engine calls the first two, and only the package the rest. */
const NOT_PUBLIC = [
  "toString",
  "toJSON",
  "constructor",
  "prepare",
  "beforeUse",
  "restoreTo",
  "shuffled",
];

const DISTRIBUTIONS = Object.values(samedice).filter(
  (it) => it.prototype instanceof Catalogued && !(it.name in EXAMPLES),
);
const isPlain = (value) => value?.constructor === Object;
const watched = () => new samedice.Streams(SEED).stream("watched");

/** By name, a function that takes a generator, and gives a call, its arguments and its subject. */
const CALLS = new Map();
for (const [name, make] of Object.entries(EXAMPLES)) {
  const { statics = {}, methods = {}, new: constructed } = make(watched());
  const Class = Reflect.get(samedice, name);
  if (constructed) CALLS.set(name, (rng) => [(...all) => new Class(...all), make(rng).new]);
  for (const key of Object.keys(statics)) {
    CALLS.set(`${name}.${key}`, (rng) => [Class[key], make(rng).statics[key]]);
  }
  for (const key of Object.keys(methods)) {
    CALLS.set(`${name}#${key}`, (rng) => {
      const { objects, methods } = make(rng);
      return [objects[0][key].bind(objects[0]), methods[key], objects[0]];
    });
  }
}
for (const Class of DISTRIBUTIONS) {
  const values = argumentsOf(Class);
  CALLS.set(Class.name, () => [(...all) => new Class(...all), structuredClone(values)]);
  CALLS.set(`${Class.name}.parse`, () => [Class.parse, [JSON.stringify(new Class(...values))]]);
}
for (const [name, example] of Object.entries(FUNCTIONS)) CALLS.set(name, () => example);

/** What a call gives and leaves behind, or that it threw, once `change` has had its arguments. */
function outcome(name, change) {
  const rng = watched();
  const [call, values, subject] = CALLS.get(name)(rng);
  const changed = change(values.map((it) => (it === RNG ? rng : it)));
  const before = structuredClone([rng, subject]);
  try {
    const value = call(...changed.map((it) => (it instanceof Anything ? it.value : it)));
    return { value, after: structuredClone([rng, subject]) };
  } catch (error) {
    const what = `${name}(${inspect(changed)}) threw ${error}`;
    assert.ok(error instanceof TypeError || error instanceof RangeError, what);
    assert.deepEqual(structuredClone([rng, subject]), before, `${what}, and left a change`);
    return { error };
  }
}

/** The places of the arguments, and of the fields and first items within them. */
function paths(value, path = []) {
  const keys = Array.isArray(value) || isPlain(value) ? Object.keys(value) : [];
  const inner = path.length > 0 && Array.isArray(value) ? keys.slice(0, 1) : keys;
  const own = path.length > 0 && !(value instanceof Anything) ? [path] : [];
  return [...own, ...inner.flatMap((key) => paths(value[key], [...path, key]))];
}

function replaced(value, [key, ...rest], replace) {
  if (key === undefined) return replace(value);
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaced(value[key], rest, replace) });
}

/** Runs `check` on each call with each of its values replaced in each of these ways. */
function eachMistake(mistakes, check) {
  for (const name of CALLS.keys()) {
    const right = outcome(name, (values) => values);
    assert.equal(right.error, undefined, name);
    for (const path of paths(CALLS.get(name)(watched())[1])) {
      for (const mistake of mistakes) {
        const wrong = outcome(name, (values) => replaced(values, path, mistake));
        check(wrong, right, `${name}, with ${mistake} at ${path.join(".")}`);
      }
    }
  }
}

test("every export and every method has an example", () => {
  const callable = (owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([key, { value }]) => typeof value === "function" && !NOT_PUBLIC.includes(key))
      .map(([key]) => key);
  const wanted = [];
  const classes = new Set();
  for (const [name, value] of Object.entries(samedice)) {
    if (typeof value === "object") wanted.push(...callable(value).map((key) => `${name}.${key}`));
    else if (!CLOSED.includes(value)) wanted.push(name);
    if (/^class\b/.test(Function.prototype.toString.call(value.call ? value : Object)))
      classes.add(value);
  }
  // And those that are only ever given back.
  classes.add(new samedice.Streams(SEED).tracer.constructor);
  for (const name of CALLS.keys()) classes.add(outcome(name, (it) => it).value?.constructor);
  for (const Class of classes) {
    for (let it = Class; /^class\b/.test(it); it = Object.getPrototypeOf(it)) {
      wanted.push(...callable(it).map((key) => `${it.name}.${key}`));
      wanted.push(...callable(it.prototype).map((key) => `${it.name}#${key}`));
    }
    const isListed = !/^class\b/.test(Class) || DISTRIBUTIONS.includes(Class);
    assert.ok(isListed || Class.name in EXAMPLES, Class?.name);
  }
  assert.deepEqual(new Set(wanted), new Set(CALLS.keys()));
  for (const Class of CLOSED) assert.throws(() => new Class(SEED), TypeError);
});

test("an argument too many throws", () => {
  for (const name of CALLS.keys()) {
    for (const extra of [[1], ["pcg64"], [[1, 2]], [{ step: 2 }], [null], [1, 2], [[1], [2]]]) {
      const { error } = outcome(name, (values) => [...values, ...extra]);
      assert.ok(error instanceof TypeError, `${name}, and then ${inspect(extra)}`);
    }
  }
});

test("a callback of map may be given its index and its array", () => {
  const { Seed } = samedice;
  assert.deepEqual([7, 8].map(Seed.from), [Seed.from(7), Seed.from(8)]);
  assert.deepEqual(["a"].map(SEED.fork, SEED), [SEED.fork("a")]);
  const rng = SEED.rng();
  assert.equal(new Float64Array(1).map(rng.unit, rng)[0], SEED.rng().unit());
  assert.deepEqual(Array.from({ length: 1 }, SEED.rng().asFunction()), [SEED.rng().unit()]);
});

test("an argument of a plausible but wrong type throws, or means the same", () => {
  const entries = (it) => Object.entries(Object(it));
  const mistakes = [
    (it) => (typeof it === "object" ? it : `${it}`),
    (it) => (typeof it === "string" ? 7 : it),
    (it) => (Number.isInteger(it) ? BigInt(it) : it),
    (it) => [[it]],
    (it) => Promise.resolve(it),
    (it) => () => it,
    (it) => new Map(entries(it)),
    (it) => new Set(entries(it).map(([, value]) => value)),
    (it) => (Array.isArray(it) ? it.values() : it),
    (it) => (Array.isArray(it) ? { ...it } : it),
    (it) => (typeof it === "object" ? new DataView(new ArrayBuffer(16)) : Object(it)),
    (it) => (isPlain(it) ? Object.create(it) : it),
    (it) => (isPlain(it) ? { ...it, stepp: [0.5] } : it),
    (it) => (typeof it === "boolean" ? Number(it) : true),
    (it) => (Array.isArray(it) || it.call ? it : structuredClone(it)),
  ];
  // A count in loot may be a number, a key a text, and a list of anything can be picked from or filled.
  const MEANT =
    /^Loot, .* \? 7 : .*count$|^Keyed, .*`.* at 1\.0$|^(Rng#(pick|\w*[sS]huffle)|Catalogued#drawInto|Bag(\.\w+)?), with \(it\) => \[\[it\]\]/;
  const shown = (it) =>
    inspect(it, { depth: 9, getters: true }).replace(/(?<=\d)n\b|Anything /g, "");
  eachMistake(mistakes, (wrong, right, what) => {
    if (wrong.error || isDeepStrictEqual(wrong, right) || MEANT.test(what)) return;
    assert.equal(shown(wrong), shown(right), what);
  });
});

test("a missing argument or field throws, unless it is optional", () => {
  const taken = [];
  eachMistake([() => undefined, () => null], (wrong, _, what) => wrong.error || taken.push(what));
  const optional =
    /^(Noise|Cellular|Noise#fill|Pert|Streams|Trace#compare|(Noise|Cellular|Pity|ByQuantile|Sobol)\.parse|WeightTree),|^Sum, .*undefined at 0$|^Loot, .*null.*count$|^IntNoise, .*undefined at 1\.(octaves|gainPercent)$|^IntNoise#fill, .* at (1|0\.step)$/;
  assert.deepEqual(
    taken.filter((what) => !optional.test(what)),
    [],
  );
});

test("after any error, the generator and the object are where they were", () => {
  const readOnly = (it) => Object.defineProperty([...it], it.length - 1, { writable: false });
  const mistakes = [
    ...[NaN, -1, 0.5, Infinity, 2 ** 53, 2n ** 128n, "", "\uD800", []].map((bad) => () => bad),
    (it) => (Array.isArray(it) ? Object.freeze([...it]) : it),
    (it) => (Array.isArray(it) && it.length > 0 ? readOnly(it) : it),
    (it) => (Array.isArray(it) ? Object.preventExtensions(new Array(3)) : it),
    (it) => (ArrayBuffer.isView(it) ? it.subarray(1) : it),
  ];
  // `outcome` checks each error.
  let errors = 0;
  eachMistake(mistakes, ({ error }) => (errors += error ? 1 : 0));
  assert.ok(errors > 1000);
});

test("objects that differ are not deeply equal, nor are their structured clones", () => {
  const pairs = Object.values(EXAMPLES).map((make) => () => make(watched()).objects);
  pairs.push(
    () => [new samedice.Cauchy(0, 1), new samedice.Laplace(0, 1)],
    () => [new samedice.AliasTable([1, 2]), new samedice.AliasTable([2, 1])],
    () => [new samedice.StableTable({ a: 1 }), new samedice.StableTable({ b: 1 })],
  );
  for (const make of pairs) {
    const [first, second] = make();
    assert.deepEqual(first, make()[0]);
    assert.notDeepEqual(first, second);
    assert.notDeepEqual(structuredClone(first), structuredClone(second), first.constructor.name);
  }
  for (const Class of DISTRIBUTIONS) {
    assert.ok(Object.keys(new Class(...argumentsOf(Class))).length > Class.length, Class.name);
  }
});
