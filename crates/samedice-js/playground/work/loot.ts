import type { Loot, LootDrop, LootOdds, LootTable, Value } from "samedice";
import {
  type BeforeAndAfter,
  type LootComparison,
  LootFileError,
  LootPatch,
  lootValues,
  readLoot,
} from "samedice/tools";
import { fileName, formatOf } from "../file.js";
import { blaming, orRefusal } from "../mistake.js";
import type { State } from "../state.js";
import { type Code, givenOptions, literal, program, word } from "./code.js";
import { readSeed } from "./seed.js";
import { type Field, fieldOf, valuesOf } from "./values.js";

const ROLLS = 5;
const MOST_DROPS = 40;

type FileKey = "loot" | "patched";

export interface LootFields {
  readonly tables: readonly string[];
  readonly table: string;
  /** 0 if the files have no versions. */
  readonly latestVersion: number;
  readonly fields: readonly Field[];
}

/** Reading a large file is slow, so the last text of each field is read only once. */
const lastRead = new Map<FileKey, readonly [string, Loot]>();

function read(state: State, key: FileKey): Loot {
  const [text, [lastText, last] = []] = [state[key], lastRead.get(key)];
  if (last && text === lastText) return last;
  const loot = blaming(
    key,
    () => readLoot(text, formatOf(text)),
    (error) => (error instanceof LootFileError ? indexOf(text, error) : undefined),
  );
  lastRead.set(key, [text, loot]);
  return loot;
}

function indexOf(text: string, { line, column }: LootFileError): number {
  const lines = text.split("\n", line);
  const before = new TextEncoder().encode(lines.pop()).subarray(0, Math.max(column - 1, 0));
  return [...lines, new TextDecoder().decode(before)].join("\n").length;
}

export function lootFields(state: State): LootFields {
  const keys: FileKey[] = state.view === "patch" ? ["loot", "patched"] : ["loot"];
  const tables = read(state, "loot").tableNames;
  const table = tables.includes(state.table) ? state.table : firstWritten(state.loot, tables);
  const fields = new Map<string, Field>();
  for (const key of keys) {
    const needed = new Set(blaming(key, () => read(state, key).table(table).valueNames));
    for (const value of lootValues(read(state, key))) {
      if (needed.has(value.name)) fields.set(value.name, fieldOf(state, value));
    }
  }
  const latestVersion = Math.max(...keys.map((key) => read(state, key).latestVersion));
  return { tables, table, latestVersion, fields: [...fields.values()] };
}

/** The library sorts its tables by name, but a designer's first one is the likeliest to be wanted. */
function firstWritten(text: string, tables: readonly string[]): string {
  const [, name = ""] = /^[\s{["']*([^#\s{["'][^\]"'=\n]*)/m.exec(text.slice(0, 4096)) ?? [];
  return tables.includes(name.trim()) ? name.trim() : (tables[0] ?? "");
}

/** The table that the form chooses. */
interface Choice {
  readonly table: string;
  readonly given: Record<string, Value>;
  readonly version: number | undefined;
}

function choiceOf(state: State): Choice {
  const { table, fields, latestVersion } = lootFields(state);
  const version = latestVersion > 0 && state.version !== "" ? Number(state.version) : undefined;
  return { table, given: valuesOf(fields), version };
}

function tableOf(loot: Loot, { table, given, version }: Choice): LootTable {
  const chosen = loot.table(table);
  return blaming("values", () => chosen.atVersion(version ?? loot.latestVersion).given(given));
}

/** The options go before a table's name that starts with a hyphen, and after any other. */
function command(state: State, choice: Choice, seed: string[], more: string): string {
  const version = choice.version === undefined ? "" : ` --at-version ${choice.version}`;
  const options = `${more}${version}${givenOptions(choice.given)}`;
  const words = [fileName("loot", state.loot), word(choice.table), ...seed].join(" ");
  return `samedice loot ${choice.table.startsWith("-") ? `${options} -- ${words}` : `${words} ${options}`}`;
}

function reading(state: State, key: FileKey): string {
  const [name, format] = [fileName(key, state[key]), formatOf(state[key])];
  return `const ${key} = readLoot(readFileSync("${name}", "utf8"), "${format}");`;
}

/** As the program prints a roll. */
export function described(drops: readonly LootDrop[]): string {
  const stacks = drops.slice(0, MOST_DROPS).map(({ item, count, properties = {} }) => {
    const listed = Object.entries(properties).map(([name, value]) => `${name}=${value}`);
    return `${item}${count === 1 ? "" : ` x${count}`}${listed.length > 0 ? ` (${listed.join(" ")})` : ""}`;
  });
  const rest = drops.length > MOST_DROPS ? ` and ${drops.length - MOST_DROPS} more` : "";
  return stacks.join(", ") + rest || "nothing";
}

export interface LootResults {
  readonly odds: readonly LootOdds[] | string;
  readonly rolls: readonly string[];
  readonly oddsCode: Code;
  readonly rollsCode: Code;
}

export function lootResults(state: State): LootResults {
  const [{ seed, argument, expression }, choice] = [readSeed(state), choiceOf(state)];
  const [table, rng] = [tableOf(read(state, "loot"), choice), seed.rng()];
  const version = choice.version === undefined ? "" : `.atVersion(${choice.version})`;
  const given = table.valueNames.length > 0 ? `.given(${literal(choice.given)})` : "";
  const built = [
    reading(state, "loot"),
    `const table = loot.table(${literal(choice.table)})${version}${given};`,
  ];
  const roll = (): string => described(blaming("loot", () => rng.draw(table)));
  return {
    odds: orRefusal(() => table.odds()),
    rolls: Array.from({ length: ROLLS }, roll),
    oddsCode: {
      command: command(state, choice, [], "--odds"),
      javascript: program(
        { "node:fs": "readFileSync", "samedice/tools": "readLoot" },
        ...built,
        "console.log(table.odds());",
      ),
    },
    rollsCode: {
      command: command(state, choice, [argument], `--count ${ROLLS}`),
      javascript: program(
        { "node:fs": "readFileSync", samedice: "SeedBox", "samedice/tools": "readLoot" },
        ...built,
        `const rng = ${expression}.rng();`,
        `for (let roll = 0; roll < ${ROLLS}; roll++) console.log(rng.draw(table));`,
      ),
    },
  };
}

export interface PatchResults {
  readonly comparison: LootComparison;
  readonly odds: readonly BeforeAndAfter<LootOdds>[] | string;
  readonly code: Code;
}

export function patchResults(state: State): PatchResults {
  const [{ seed, argument, expression }, choice] = [readSeed(state), choiceOf(state)];
  const { table, given, version } = choice;
  const options = { given, ...(version === undefined ? {} : { version }) };
  const [before, after] = [read(state, "loot"), read(state, "patched")];
  const patch = blaming("values", () => new LootPatch(before, after, table, options));
  const odds = orRefusal(() => patch.odds());
  const hasOdds = typeof odds !== "string";
  const more = `--compare ${fileName("patched", state.patched)} --check${hasOdds ? " --odds" : ""}`;
  const javascript = program(
    { "node:fs": "readFileSync", samedice: "SeedBox", "samedice/tools": "LootPatch, readLoot" },
    reading(state, "loot"),
    reading(state, "patched"),
    `const patch = new LootPatch(loot, patched, ${literal(table)}, ${literal(options)});`,
    `console.log(patch.compare(${expression})${hasOdds ? ", patch.odds()" : ""});`,
  );
  const code = { command: command(state, choice, [argument], more), javascript };
  return { comparison: patch.compare(seed), odds, code };
}
