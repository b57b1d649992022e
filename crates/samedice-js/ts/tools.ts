// `samedice/tools`: what the `samedice` program works out for a designer. It has a module of its
// own, which index.ts does not import, so that no other page ships it. src/tools.rs answers.

import { finite, list, noMore, options, printable, text, u32, wrongType } from "./checks.js";
import { Dice } from "./full/dice.js";
import { Loot, type LootOdds } from "./full/loot.js";
import { encode } from "./full/packing.js";
import { pickValues, type Values } from "./full/values.js";
import { instantiate } from "./instantiate.js";
import { checkSeed, Seed } from "./seed.js";
import { fromUtf8, toUtf8 } from "./utf8.js";
import TOOLS from "./wasm/tools.js";

interface Exports {
  memory: { readonly buffer: ArrayBuffer };
  tools_text(length: number): number;
  tools_answer(): number;
}

const wasm = instantiate<Exports>(TOOLS);

/** A mistake at a known place of a loot file. One between tables, such as a cycle, has no place. */
export class LootFileError extends RangeError {
  constructor(
    message: string,
    /** From 1. */
    readonly line: number,
    /** In bytes of UTF-8, from 1. */
    readonly column: number,
  ) {
    super(message);
  }
}

function shared(length: number): Uint8Array {
  const start = wasm.tools_text(length) >>> 0;
  return new Uint8Array(wasm.memory.buffer, start, length);
}

/** `JSON.stringify` would escape half of a surrogate pair, and the module's error would be obscure. */
function wellFormed(_: string, value: unknown): unknown {
  if (typeof value === "string") toUtf8(value, "a text");
  return value;
}

function ask<Form>(request: object): Form {
  const bytes = encode(JSON.stringify(request, wellFormed), "the request");
  shared(bytes.length).set(bytes);
  type Reply = { Ok: Form } | { Err: [string, null, null] | [string, number, number] };
  const reply = JSON.parse(fromUtf8(shared(wasm.tools_answer()))) as Reply;
  if ("Ok" in reply) return reply.Ok;
  const [message, line, column] = reply.Err;
  if (line === null) throw new RangeError(printable(message));
  throw new LootFileError(printable(message), line, column);
}

function stored(loot: Loot, name: string): string {
  if (!(loot instanceof Loot)) throw wrongType(name, "a Loot", loot);
  return JSON.stringify(loot);
}

function printed(dice: Dice): string {
  if (!(dice instanceof Dice)) throw wrongType("dice", "a Dice", dice);
  return dice.text;
}

/** Reads a designer's file as the program does. A mistake with a place is a {@link LootFileError}. */
export function readLoot(file: string, format: "toml" | "json", ...extra: []): Loot {
  noMore(extra);
  if (text(file, "file").trim() === "") throw new RangeError("the file is empty");
  if (text(format, "format") === "toml")
    return Loot.fromStoredJson(ask<string>({ ReadToml: file }));
  if (format === "json") return Loot.fromStoredJson(ask<string>({ ReadJson: file }));
  throw new RangeError('format must be "toml" or "json"');
}

/** A value that a loot file writes as `@name`. */
export interface LootValue {
  readonly name: string;
  readonly type: "number" | "boolean" | "string";
  /** The strings that the file compares it with. */
  readonly texts: string[];
}

/** The values that any table of the file needs, for a form in which to set them. */
export function lootValues(loot: Loot, ...extra: []): LootValue[] {
  noMore(extra);
  const rows = ask<[string, LootValue["type"], string[]][]>({ Values: stored(loot, "loot") });
  return rows.map(([name, type, texts]) => ({ name, type, texts }));
}

export type BeforeAndAfter<Side> = [before: Side, after: Side];

export interface LootPatchOptions {
  /** The values that the table needs, on either side. */
  readonly given?: Values;
  /** For both sides. Without it, each side is in its latest version. */
  readonly version?: number;
}

export interface LootComparison {
  /** 100,000, or fewer if the rolls are large. */
  readonly rolls: number;
  readonly changedRolls: number;
  readonly drops: BeforeAndAfter<number>;
  /** The old drops that go, and the new ones that come. */
  readonly moved: BeforeAndAfter<number>;
  /** The same for each item that has any. */
  readonly items: { readonly item: string; readonly moved: BeforeAndAfter<number> }[];
  /** The first 50 changes to entries that a roll can reach. These are not sampled. */
  readonly changes: string[];
  readonly hasMoreChanges: boolean;
}

/** One table of a file, before and after a patch, as `samedice loot --compare` shows it. */
export class LootPatch {
  readonly #request: object;

  constructor(
    before: Loot,
    after: Loot,
    table: string,
    settings: LootPatchOptions = {},
    ...extra: []
  ) {
    noMore(extra);
    const files = [stored(before, "before"), stored(after, "after")];
    const { given = {}, version } = options(settings, "options", ["given", "version"]);
    const names = [before, after].flatMap((loot) => {
      const side = loot.table(table);
      return side.atVersion(version ?? loot.latestVersion).given(given).valueNames;
    });
    const chosen = version === undefined ? null : u32(version, "version");
    this.#request = { files, table, version: chosen, given: pickValues(given, names) };
  }

  /** Rolls both sides with the same numbers, which may take some seconds. The default seed is 0. */
  compare(seed: Seed = Seed.from(0), ...extra: []): LootComparison {
    noMore(extra);
    type Counts = [number, number, BeforeAndAfter<number>, BeforeAndAfter<number>];
    const [[rolls, changedRolls, drops, moved], rows, changes, hasMoreChanges] = ask<
      [Counts, [string, BeforeAndAfter<number>][], string[], boolean]
    >({ Compare: [this.#request, `${checkSeed(seed)}`] });
    const items = rows.map(([item, moved]) => ({ item, moved }));
    return { rolls, changedRolls, drops, moved, items, changes, hasMoreChanges };
  }

  /** Each item's exact odds. An item that one side lacks has zeros there. */
  odds(...extra: []): BeforeAndAfter<LootOdds>[] {
    noMore(extra);
    const rows = ask<[string, BeforeAndAfter<[number, number]>][]>({ CompareOdds: this.#request });
    return rows.map(
      ([item, sides]) =>
        sides.map(([chance, mean]) => ({ item, chance, mean })) as BeforeAndAfter<LootOdds>,
    );
  }
}

export interface TotalOdds {
  readonly total: number;
  readonly chance: number;
  /** The chance of this total or a greater one. */
  readonly atLeast: number;
}

/** What `samedice roll --odds` prints. */
export function diceOdds(dice: Dice, ...extra: []): TotalOdds[] {
  noMore(extra);
  const rows = ask<[number, number, number][]>({ DiceOdds: printed(dice) });
  return rows.map(([total, chance, atLeast]) => ({ total, chance, atLeast }));
}

/** What `samedice roll` says of dice that are valid but probably not meant, such as `2d6>=7`. */
export function diceWarning(dice: Dice, ...extra: []): string | undefined {
  noMore(extra);
  return ask<string | null>({ DiceWarning: printed(dice) }) ?? undefined;
}

export interface Bar {
  /** For people, such as `3`, `160 to 162` or `200 and up`. */
  readonly label: string;
  readonly count: number;
}

/** The bars of `samedice draw --histogram`. They have round edges, and a long tail gets one bar. */
export function histogram(samples: ArrayLike<number>, ...extra: []): Bar[] {
  noMore(extra);
  const numbers = Array.from(list(samples, "samples"), (it) => finite(it, "each sample"));
  if (numbers.length === 0) return [];
  const rows = ask<[string, number][]>({ Histogram: [numbers, numbers.every(Number.isInteger)] });
  return rows.map(([label, count]) => ({ label, count }));
}
