import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { buildSync } from "esbuild";
import * as samedice from "samedice";
import { PACKAGE, PROGRAM, ROOT, scratchFolder } from "./support/files.js";

const { Seed, Streams, Trace } = samedice;

/** Every way to draw from a stream, and to make a note, each on a line of its own. */
function drawEveryWay(sd) {
  const streams = new sd.Streams(sd.Seed.from(42), "pcg32");
  streams.tracer.start(100);
  const rng = streams.stream("kept");
  const [normal, dice, floats] = [new sd.Normal(0, 1), new sd.Dice("2d6"), new Float64Array(2)];
  const bag = () => sd.Bag.fromPiles([], [1, 2, 3]);
  streams.stream("other").unit();
  rng.int(1, 4);
  rng.pick([1, 2, 3]);
  rng.shuffle([1, 2, 3]);
  rng.partialShuffle([1, 2, 3], 2);
  rng.asFunction()();
  rng.draw(normal);
  normal.draw(rng);
  rng.drawInto(normal, floats);
  normal.drawInto(rng, floats);
  rng.drawInto(new sd.UniformText("ab", 4), [""]);
  rng.draw({ draw: (it) => it.unit() });
  rng.draw(dice);
  dice.roll(rng);
  dice.drawInto(rng, floats);
  rng.draw(new sd.Loot({ chest: { a: 1 } }).table("chest"));
  new sd.WeightTree([1, 4]).take(rng);
  new sd.Pity(0.5).roll(rng);
  new sd.Bag([1, 2, 3], rng);
  bag().draw(rng);
  bag().cycle(rng);
  bag().reshuffle(rng);
  streams.note("n", 1);
  streams.note("n", "é");
  streams.noteFloat("n", 1);
  streams.note("n", new Uint8Array(1));
  streams.noteDuration("n", 1);
  streams.restart("kept");
  return streams.tracer.trace().toJsonLines();
}

function assertSites(jsonLines, file, source) {
  const entries = jsonLines.trim().split("\n").slice(1).map(JSON.parse);
  const lines = source.split("\n");
  const [first, last] = ['stream("other")', "streams.restart("].map((it) =>
    lines.findIndex((line) => line.includes(it)),
  );
  assert.ok(last - first > 20);
  assert.deepEqual(
    entries.map((it) => `${it.file}:${it.line}`),
    Array.from({ length: last - first + 1 }, (_, n) => `${file}:${first + n + 1}`),
  );
}

test("each draw and note names the user's own file and line", () => {
  assertSites(
    drawEveryWay(samedice),
    "traces.test.js",
    readFileSync(new URL(import.meta.url), "utf8"),
  );
});

test("they do so in a bundle too, in V8 and in JavaScriptCore", (context) => {
  const contents = `import * as all from "samedice"; (globalThis.print ?? console.log)((${drawEveryWay})(all));`;
  const outfile = join(scratchFolder(context), "game.mjs");
  buildSync({ stdin: { contents, resolveDir: PACKAGE }, bundle: true, format: "esm", outfile });
  for (const [program, ...words] of [[process.execPath], ["jsc", "-m"]]) {
    const printed = execFileSync(program, [...words, outfile], { encoding: "utf8" });
    assertSites(printed, "game.mjs", readFileSync(outfile, "utf8"));
  }
});

/** Every tenth tick is first played on a wrong guess, if `guesses`. */
function play({ ticks = 50, strayIn, guesses = false, isTraced = true } = {}) {
  const streams = new Streams(Seed.from(42));
  if (isTraced) streams.tracer.start(10_000);
  const combat = streams.stream("combat");
  const step = (tick, rolls) => {
    streams.beginTick(tick);
    if (tick === strayIn) combat.unit();
    for (let roll = 0; roll < rolls; roll++) streams.note("damage", combat.int(1, 6));
  };
  for (let tick = 0; tick < ticks; tick++) {
    if (guesses && tick % 10 === 0) {
      const checkpoint = streams.checkpoint();
      step(tick, 3);
      step(tick + 1, 1);
      streams.restore(checkpoint);
    }
    step(tick, 1);
  }
  return streams;
}

const trace = (options) => play(options).tracer.trace();

test("a stray draw is named by its tick and its line, here and by the program", (context) => {
  const [host, guest] = [trace(), trace({ strayIn: 31, guesses: true })];
  const result = host.compare(guest);
  const source = readFileSync(new URL(import.meta.url), "utf8").split("\n");
  assert.deepEqual([result.agrees, result.tick, result.stream], [false, 31, "combat"]);
  assert.match(source[result.right.line - 1], /strayIn\) combat/);

  const files = ["host", "guest"].map((name) => join(scratchFolder(context), name));
  writeFileSync(files[0], host.toJsonLines());
  writeFileSync(files[1], guest.toJsonLines());
  const { stdout } = spawnSync(PROGRAM, ["diff", ...files], { encoding: "utf8" });
  assert.equal(stdout.trim(), `${result}`);
});

test("a wrong guess that was rolled back agrees, and tracing moves no draw", () => {
  assert.ok(trace().compare(trace({ guesses: true }), { strict: true }).agrees);
  assert.equal(play({ guesses: true }).checksum(), play({ isTraced: false }).checksum());
});

test("only a strict comparison minds the ticks that one side lacks", () => {
  const [short, long] = [trace({ ticks: 10 }), trace()];
  assert.deepEqual(
    [short.compare(long).agrees, short.compare(long, { strict: true }).agrees],
    [true, false],
  );
  assert.ok(!trace({ isTraced: false }).compare(trace({ isTraced: false })).agrees);
});

test("a repeated tick is no rollback, unless it is marked as one", () => {
  const run = (value, isMarked) => {
    const streams = new Streams(Seed.from(42));
    streams.tracer.start(100);
    streams.beginTick(5);
    streams.note("x", value);
    if (isMarked) streams.tracer.markRollback();
    streams.beginTick(5);
    streams.note("y", 0);
    streams.tracer.stop();
    streams.note("z", value);
    return streams.tracer.trace();
  };
  assert.deepEqual(
    [false, true].map((it) => run(1, it).compare(run(2, it)).agrees),
    [false, true],
  );
});

test("a note keeps its value and its type", () => {
  const streams = new Streams(Seed.from(42));
  streams.tracer.start(100);
  for (const value of [true, -3, -(2n ** 100n), -0, 2 ** 53]) streams.note("é", value);
  streams.note("é", "🎲");
  streams.noteFloat("é", 3);
  const entries = streams.tracer.trace().toJsonLines().trim().split("\n").slice(1).map(JSON.parse);
  assert.ok(entries.every(({ note }) => note === "é"));
  assert.deepEqual(
    entries.map((it) => it.int ?? it.text ?? Buffer.from(it.float, "hex").readDoubleBE()),
    ["1", "-3", `${-(2n ** 100n)}`, -0, 2 ** 53, "🎲", 3],
  );
});

test("a comparison gives what each side did, as values", () => {
  const traceOf = (act) => {
    const streams = new Streams(Seed.from(42));
    streams.tracer.start(100);
    streams.beginTick(1);
    act(streams);
    return streams.tracer.trace();
  };
  const other = traceOf((it) => it.note("a", "other"));
  const found = (act) => traceOf(act).compare(other, { ignoreSites: true }).left;
  for (const value of [2.5, -0, 0n, -(2n ** 100n), "", Uint8Array.of(), Uint8Array.of(0, 255)]) {
    assert.deepEqual(found((it) => it.note("a", value)).note, value);
  }
  assert.equal(found((it) => it.noteDuration("a", 0)).nanos, 0n);
  assert.equal(found((it) => [it.stream("b").unit(), it.note("a", "other")]).steps, 1n);
});

test("a note takes all that Rust's does, and no more", () => {
  const streams = new Streams(Seed.from(42));
  const longest = 2n ** 64n * 10n ** 9n - 1n;
  streams.tracer.start(100);
  streams.note("é", 2n ** 128n - 1n);
  streams.note("é", Uint8Array.of(9, 0, 255).subarray(1));
  streams.noteDuration("é", longest);
  assert.throws(() => streams.note("é", 2n ** 128n), RangeError);
  assert.throws(() => streams.note("é", Uint16Array.of(1)), TypeError);
  assert.throws(() => streams.noteDuration("é", longest + 1n), RangeError);
  assert.throws(() => streams.noteDuration("é", -1), RangeError);
  const entries = streams.tracer.trace().toJsonLines().trim().split("\n").slice(1).map(JSON.parse);
  assert.deepEqual(
    entries.map((it) => `${it.note} ${it.int ?? it.bytes ?? it.nanos}`),
    [`é ${2n ** 128n - 1n}`, "é 00ff", `é ${longest}`],
  );
});

test("a trace comes back from JSON, from a clone and from Rust's file", () => {
  const own = trace();
  for (const stored of [JSON.parse(JSON.stringify(own)), structuredClone(own)]) {
    assert.deepEqual(Trace.parse(stored), own);
  }
  const file = join(ROOT, "crates/samedice-conformance/tests/released/files/trace.jsonl");
  const text = readFileSync(file, "utf8");
  assert.ok(
    Trace.parse(text).compare(Trace.parse(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).agrees,
  );
});
