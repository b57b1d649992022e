import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Snapshot, selfTest } from "samedice";
import { ROOT, readVectors } from "./support/files.js";
import { FILES, LEFT_OUT, runFile } from "./support/vectors/index.js";

for (const file of FILES) {
  test(`${file}.txt`, (context) => {
    const { passed, skipped, failures } = runFile(file, readVectors(file));
    assert.deepEqual(failures, []);
    assert.ok(passed > 0);
    context.diagnostic(`${passed} passed, and ${skipped} cannot be expressed`);
  });
}

test("every file is either run or left out by name", () => {
  const found = readdirSync(join(ROOT, "vectors")).filter((name) => name.endsWith(".txt"));
  assert.deepEqual(found.sort(), [...FILES, ...LEFT_OUT].map((name) => `${name}.txt`).sort());
});

test("a wrong digit and an unknown case are both noticed", () => {
  const line = readVectors("draws").match(/^unit => .*$/m)[0];
  const lines = [line, line.replace(/digest=./, "digest=x"), "teleport => 1"];
  const { passed, failures } = runFile("draws", lines.join("\n"));
  assert.deepEqual([passed, failures.length], [1, 2]);
});

test("every generator's snapshot keeps its forms and its checksum", () => {
  const cases = [
    ...readVectors("streams").matchAll(/checksum => (.*)\n.* bytes => (.*)\n.* json => (.*)/g),
  ];
  assert.ok(cases.length > 7);
  for (const [, checksum, bytes, json] of cases) {
    assert.equal(Snapshot.parse(json).checksum(), BigInt(checksum));
    assert.equal(Buffer.from(Snapshot.parse(json).toBytes()).toString("hex"), bytes);
    assert.equal(`${Snapshot.fromBytes(Buffer.from(bytes, "hex"))}`, json);
  }
});

test("the self-test passes", () => assert.doesNotThrow(selfTest));
