import { u32, wrongType } from "../checks.js";
import { encode, sendText } from "../engine.js";
import { type Distribution, type Rng, use } from "../rng.js";
import { check, exact, full, replyJson, replyText } from "./engine.js";
import { sendParts } from "./packing.js";
import { Shelved } from "./shelf.js";
import { Unstored } from "./unstored.js";

export interface LootDrop {
  readonly item: string;
  readonly count: number;
}

export interface LootOdds {
  readonly item: string;
  /** That a roll drops any. */
  readonly chance: number;
  /** How many a roll drops, on average. */
  readonly mean: number;
}

/** One table of some {@link Loot}. A draw gives its drops. */
export interface LootTable extends Distribution<LootDrop[]> {
  /** The table with only the entries that hold in this version. */
  atVersion(version: number): LootTable;
  odds(): LootOdds[];
}

type Facts = [tableNames: string[], latestVersion: number];

const MAX_FILE_BYTES = 2 ** 24;

/** Loot tables, in which an edit to one entry moves as few drops as can be. */
export class Loot {
  readonly tableNames: readonly string[];
  /** The greatest version that an entry names. Store it with a new world. */
  readonly latestVersion: number;
  readonly #shelved: Shelved;
  readonly #json: string;

  /** It takes a loot file's JSON text, or an object of the same shape. */
  constructor(tables: string | object) {
    const isText = typeof tables === "string";
    if (!isText && (typeof tables !== "object" || ArrayBuffer.isView(tables))) {
      throw wrongType("tables", "JSON text or an object", tables);
    }
    const json = isText ? tables.replace(/^\uFEFF/, "") : JSON.stringify(tables, checkValue);
    if (isText && !json.trimStart().startsWith("{")) {
      throw new RangeError("loot text must be a JSON object: convert TOML or RON first");
    }
    const bytes = encode(json, "tables");
    if (bytes.length > MAX_FILE_BYTES) throw new RangeError("loot may take at most 16 MiB");

    let facts: Facts = [[], 0];
    this.#shelved = new Shelved(bytes.length, (slot) => {
      sendParts([bytes]);
      const status = full.loot_new(slot);
      if (status < 0 && !isText) {
        throw new RangeError(replyText(~status).replace(/ at line 1 column \d+$/, ""));
      }
      facts = replyJson<Facts>(status);
    });
    [this.tableNames, this.latestVersion] = facts;
    this.#json = json;
  }

  /** The tables as they were given, which the constructor and Rust's serde both read. */
  toJSON(): object {
    return JSON.parse(this.#json);
  }

  /** The table of this name, in the latest version. */
  table(name: string): LootTable {
    const table = new Table(this.#shelved, name, this.latestVersion);
    check(full.loot_check(table.prepare()));
    return table;
  }
}

/** JSON would write these as null or as an empty table. */
function checkValue(key: string, value: unknown): unknown {
  const name = JSON.stringify(key);
  if (value instanceof Map) throw new TypeError(`${key ? name : "tables"} must not be a Map`);
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new RangeError(`${name} must be finite`);
  }
  return value;
}

class Table extends Unstored implements LootTable {
  readonly #shelved: Shelved;
  readonly #name: string;
  readonly #version: number;

  constructor(shelved: Shelved, name: string, version: number) {
    super();
    this.#shelved = shelved;
    this.#name = name;
    this.#version = version;
  }

  atVersion(version: number): LootTable {
    return new Table(this.#shelved, this.#name, u32(version, "version"));
  }

  draw(rng: Rng): LootDrop[] {
    const slot = this.prepare();
    use(rng);
    const drops = replyJson<[string, number][]>(full.loot_draw(slot, this.#version));
    return drops.map(([item, count]) => ({ item, count: exact(count, "a drop's count") }));
  }

  odds(): LootOdds[] {
    const odds = replyJson<[string, number, number][]>(
      full.loot_odds(this.prepare(), this.#version),
    );
    return odds.map(([item, chance, mean]) => ({ item, chance, mean }));
  }

  /** Sends the name, and gives the slot. */
  prepare(): number {
    const slot = this.#shelved.slot();
    sendText(this.#name, "name");
    return slot;
  }
}
