import { noMore, record, u32 } from "../checks.js";
import { reserve, sendBytes, sendText } from "../engine.js";
import { type Distribution, type Rng, use } from "../rng.js";
import { check, full, heapFloats, replyJson, replyText, replyU64, withoutPlace } from "./engine.js";
import { encode, packParts } from "./packing.js";
import { Shelved } from "./shelf.js";
import { FromJson, plainJson, Stored, storedText } from "./stored.js";
import { packValues, pickValues, type Value, type Values } from "./values.js";

export interface LootDrop {
  readonly item: string;
  readonly count: number;
  /** What the entry's `with` rolled, unless it rolled nothing. */
  readonly properties?: Readonly<Record<string, Value>>;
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
  /** The values that it needs, sorted. It cannot be drawn until it is given them. */
  readonly valueNames: readonly string[];
  /** The table with these values, such as `{ luck: 3 }`, in place of any that it had. */
  given(values: Values): LootTable;
  /** The table with only the entries that hold in this version. */
  atVersion(version: number): LootTable;
  odds(): LootOdds[];
}

type Facts = [tableNames: string[], latestVersion: number];

/** Loot tables, in which an edit to one entry moves as few drops as can be. */
export class Loot extends Stored {
  readonly tableNames: readonly string[];
  /** The greatest version that an entry names. Store it with a new world. */
  readonly latestVersion: number;
  readonly #shelved: Shelved;

  /** It takes a loot file's JSON text, or an object of the same shape. */
  constructor(tables: string | object, ...extra: []) {
    super();
    noMore(extra);
    const isText = typeof tables === "string";
    const isStored = tables instanceof FromJson;
    const json = isText
      ? tables
      : isStored
        ? tables.json
        : plainJson(record(tables, "tables"), "tables");
    if (!json.trimStart().startsWith("{")) {
      throw new RangeError(
        'loot text must be JSON that starts with "{": remove any comment, read TOML with samedice/tools, or convert RON',
      );
    }
    let facts: Facts = [[], 0];
    this.#shelved = new Shelved(json.length, (slot) => {
      sendText(json, "tables");
      const status = full.loot_new(slot, isStored);
      facts = replyJson<Facts>(isText ? status : withoutPlace(status));
    });
    [this.tableNames, this.latestVersion] = facts;
  }

  /** Reads loot back from its JSON, or from a message that it was posted in. */
  static parse(stored: string | object, ...extra: []): Loot {
    noMore(extra);
    return new Loot(storedText(stored, "stored loot"));
  }

  /** Reads the JSON that any release stored, as it was then meant. It looks for no mistakes. */
  static fromStoredJson(stored: string | object, ...extra: []): Loot {
    noMore(extra);
    return new Loot(new FromJson(storedText(stored, "stored loot")));
  }

  /** The tables as Rust's serde writes them, which the constructor takes too. */
  toJSON(): object {
    return replyJson(full.loot_json(this.#shelved.slot()));
  }

  /** For a handshake: it differs between two files if any roll could, and is the same in every language. */
  fingerprint(...extra: []): bigint {
    noMore(extra);
    return replyU64(full.loot_fingerprint(this.#shelved.slot()));
  }

  /** The table of this name, in the latest version. */
  table(name: string, ...extra: []): LootTable {
    noMore(extra);
    const slot = this.#shelved.slot();
    sendText(name, "name");
    const valueNames = Object.freeze(replyJson<string[]>(full.loot_needs(slot)));
    return new Table(this, this.#shelved, name, this.latestVersion, valueNames, NONE);
  }
}

const NONE: Readonly<Record<string, Value>> = Object.freeze({});

function dropOf(item: string, count: number, properties: string): LootDrop {
  if (properties) return { item, count, properties: Object.fromEntries(JSON.parse(properties)) };
  return { item, count };
}

class Table implements LootTable {
  readonly #shelved: Shelved;
  readonly #packed: Uint8Array;

  constructor(
    readonly loot: Loot,
    shelved: Shelved,
    readonly name: string,
    readonly version: number,
    readonly valueNames: readonly string[],
    readonly values: Readonly<Record<string, Value>>,
  ) {
    this.#shelved = shelved;
    this.#packed = packParts([encode(name, "name"), ...packValues(values)]);
  }

  given(values: Values, ...extra: []): LootTable {
    noMore(extra);
    return this.#checked(this.version, pickValues(values, this.valueNames));
  }

  atVersion(version: number, ...extra: []): LootTable {
    noMore(extra);
    return this.#checked(u32(version, "version"), this.values);
  }

  draw(rng: Rng, ...extra: []): LootDrop[] {
    noMore(extra);
    const text = replyText(full.loot_draw(use(rng), this.#prepare(), this.version));
    let place = reserve(0) / 8;
    const numbers = heapFloats();
    const drops: LootDrop[] = [];
    for (let left = numbers[place++] as number, end = 0; left > 0; left--) {
      const count = numbers[place++] as number;
      const middle = numbers[place++] as number;
      const item = text.slice(end, middle);
      end = numbers[place++] as number;
      drops.push(dropOf(item, count, text.slice(middle, end)));
    }
    return drops;
  }

  odds(...extra: []): LootOdds[] {
    noMore(extra);
    const odds = replyJson<[string, number, number][]>(
      full.loot_odds(this.#prepare(), this.version),
    );
    return odds.map(([item, chance, mean]) => ({ item, chance, mean }));
  }

  #checked(version: number, values: Readonly<Record<string, Value>>): Table {
    const table = new Table(this.loot, this.#shelved, this.name, version, this.valueNames, values);
    if (values !== NONE) check(full.loot_check(table.#prepare(), version));
    return table;
  }

  /** Sends the name and the values, and gives the slot. */
  #prepare(): number {
    const slot = this.#shelved.slot();
    sendBytes(this.#packed);
    return slot;
  }
}
