import assert from "node:assert/strict";
import test from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { AliasTable, Gamma, Normal, Seed, Streams } from "samedice";
import { wasm } from "../dist/engine.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

const SEED = Seed.from(42);

/** How many bytes the module and the heap gain over the work, once they have warmed up. */
function growth(count, work) {
  const [before, after] = [count / 10, count].map((length) => {
    for (let n = 0; n < length; n++) work(n);
    collect();
    return [wasm.memory.buffer.byteLength, process.memoryUsage().heapUsed];
  });
  return { module: after[0] - before[0], heap: after[1] - before[1] };
}

test("a million generators leave nothing behind", () => {
  const { module, heap } = growth(1_000_000, (n) => SEED.index(n).rng().unit());
  assert.equal(module, 0);
  assert.ok(heap < 1_000_000, `${heap}`);
});

test("distributions that are made and dropped leave nothing behind", () => {
  const [rng, weights, out] = [SEED.rng(), new Float64Array(100).fill(1), new Float64Array(1)];
  const { module, heap } = growth(100_000, (n) => {
    rng.draw(n % 10 ? new Gamma(n, 1) : new AliasTable(weights));
    rng.drawInto(new Normal(n, 1), out);
  });
  assert.equal(module, 0);
  assert.ok(heap < 1_000_000, `${heap}`);
});

test("a checkpoint in each frame leaves nothing behind", () => {
  const streams = new Streams(SEED);
  const { module, heap } = growth(100_000, () => streams.restore(streams.checkpoint()));
  assert.equal(module, 0);
  assert.ok(heap < 1_000_000, `${heap}`);
});

test("traced streams are freed once they are garbage", async () => {
  const round = async () => {
    const streams = new Streams(SEED);
    streams.tracer.start(50);
    for (let n = 0; n < 50; n++) streams.note("text", "x".repeat(20_000));
    collect();
    await new Promise(setImmediate);
    return wasm.memory.buffer.byteLength;
  };
  const before = await round();
  for (let n = 0; n < 40; n++) assert.ok((await round()) <= before + 2 ** 24);
});

test("streams that are made and dropped leave nothing behind", () => {
  const { module, heap } = growth(100_000, (n) => new Streams(SEED.index(n)).stream("a").unit());
  assert.equal(module, 0);
  assert.ok(heap < 1_000_000, `${heap}`);
});
